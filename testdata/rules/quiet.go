package rules

type bag struct{ items []int }

var global []int

func Freed(in []int) []int {
	var out []int
	for _, v := range in {
		out = append(out, v) // want warning preallocate `^preallocate `len\(in\)` .*reallocated and copied`
	}
	return out
}

func TypedAndSized(in []int) []int {
	var out []int = make([]int, 0, len(in))
	for _, v := range in {
		out = append(out, v)
	}
	return out
}

func Sized(in []int) []int {
	out := make([]int, 0, len(in))
	for _, v := range in {
		out = append(out, double(v)) // want all note inlined-call `^no change is needed`
	}
	return out
}

func SizedByConstant() []int {
	out := make([]int, 0, 8)
	for i := range 8 {
		out = append(out, double(i)) // want all note inlined-call `^no change is needed`
	}
	return out
}

func Reused(rows [][]int) {
	var buf []int
	for _, row := range rows {
		buf = buf[:0]
		for _, v := range row {
			buf = append(buf, v) // want all note aliased `is resliced on line 42$`
		}
	}
}

func Borrowed(in []int) []int {
	out := borrowed()
	for _, v := range in {
		out = append(out, v) // want all note aliased `assigned another slice`
	}
	return out
}

func DeclaredInLoop(in []int) {
	for _, v := range in {
		var pair []int
		pair = append(pair, double(v)) // want all note inlined-call `double`
		consume(pair)
	}
}

func Pointers(in []string) []string {
	var out []string
	for _, w := range in {
		out = append(out, w) // want warning preallocate `^preallocate `len\(in\)` `
	}
	return out
}

func NotOurs(dst []int, b *bag, in []int) []int {
	for _, v := range in {
		dst = append(dst, v)         // want note preallocate `^preallocate `len\(in\)` more elements for `dst``
		b.items = append(b.items, v) // want note preallocate `^preallocate `len\(in\)` more elements for `b\.items``
		global = append(global, v)   // want all note not-local `package-level`
	}
	return dst
}

func Elsewhere(x int) []int {
	one := []int{x}
	return append(one, x) // want all note not-self-append `goes elsewhere`
}

func Shadowed(in []int) []int {
	append := func(s []int, v int) []int { return s }
	var out []int
	for _, v := range in {
		out = append(out, double(v))
	}
	return out
}
