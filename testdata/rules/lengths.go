package rules

func Counted(n int) []*int {
	var out []*int
	for i := 0; i < n; i++ {
		out = append(out, nil) // want warning preallocate `^preallocate `max\(n, 0\)` elements for `out` before line 5: `
	}
	return out
}

func Inclusive(lo, hi int) []*int {
	var out []*int
	for i := lo; i <= hi; i++ {
		out = append(out, nil) // want warning preallocate `^preallocate `hi-lo\+1` `
	}
	return out
}

func Backwards(in []int) []*int {
	var out []*int
	for i := len(in) - 1; i >= 0; i-- {
		out = append(out, nil) // want warning preallocate `^preallocate `len\(in\)` `
	}
	return out
}

func Mirrored(n int) []*int {
	var out []*int
	for i := n; 0 != i; i = i - 1 {
		out = append(out, nil) // want warning preallocate `^preallocate `max\(n, 0\)` `
	}
	return out
}

func Strided(in []int) []*int {
	var out []*int
	for i := 0; i < len(in); i += 2 {
		out = append(out, nil) // want warning preallocate `^preallocate `\(len\(in\)\+1\)/2` `
	}
	return out
}

func WholeWords(in []byte) []*int {
	var out []*int
	for i := 0; i+4 <= len(in); i += 4 {
		out = append(out, nil) // want warning preallocate `^preallocate `len\(in\)/4` `
	}
	return out
}

func Chunks(in []int, size int) []*int {
	var out []*int
	for i := 0; i < len(in); i += size {
		out = append(out, nil) // want note preallocate `^preallocate `\(len\(in\)-1\)/size\+1` `
	}
	return out
}

func Shorter(a, b []int) []*int {
	var out []*int
	for i := 0; i < len(a) && i < len(b); i++ {
		out = append(out, nil) // want warning preallocate `^preallocate `min\(len\(a\), len\(b\)\)` `
	}
	return out
}

func TwoCounters(n int) []*int {
	var out []*int
	for i, j := 0, 9; i < n; i, j = i+1, j+2 {
		out = append(out, nil) // want warning preallocate `^preallocate `max\(n, 0\)` `
	}
	return out
}

func Pairs(m map[int]*int) []*int {
	var out []*int
	for _, v := range m {
		out = append(out, v, v) // want warning preallocate `^preallocate `2\*len\(m\)` `
	}
	return out
}

func Nested(a, b []int) []*int {
	var out []*int
	for range a {
		for range b {
			out = append(out, nil) // want warning preallocate `^preallocate `len\(a\)\*len\(b\)` `
		}
	}
	return out
}

func Tail(in []int) []*int {
	var out []*int
	for range in[1:] {
		out = append(out, nil) // want warning preallocate `^preallocate `max\(len\(in\)-1, 0\)` `
	}
	return out
}

func EachBranch(in []*int) []*int {
	var out []*int
	for _, v := range in {
		if v == nil {
			out = append(out, new(int)) // want warning preallocate `^preallocate `len\(in\)` `
		} else {
			out = append(out, v) // want all note pointer-elements `^no change is needed`
		}
	}
	return out
}

func Continues(in []*int) []*int {
	var out []*int
	for _, v := range in {
		if v == nil {
			out = append(out, new(int)) // want warning preallocate `^preallocate `len\(in\)` `
			continue
		}
		out = append(out, v) // want all note pointer-elements `^no change is needed`
	}
	return out
}

func BreaksOnlyTheSwitch(in []int) []*int {
	var out []*int
	for _, v := range in {
		switch {
		case v < 0:
			break
		}
		out = append(out, nil) // want warning preallocate `^preallocate `len\(in\)` `
	}
	return out
}

func Spreads(in []int, pair []*int) []*int {
	var out []*int
	for range in {
		out = append(out, pair...) // want warning preallocate `^preallocate `len\(in\)\*len\(pair\)` `
	}
	return out
}

func MixedWidths(wide int64, narrow uint8) []*int {
	var out []*int
	for range wide {
		out = append(out, nil) // want note preallocate `^preallocate `int\(wide\)\+int\(narrow\)` `
	}
	for range narrow {
		out = append(out, nil) // want all note pointer-elements `^no change is needed`
	}
	return out
}

func Runes(text string) []*int {
	var out []*int
	for range text {
		out = append(out, nil) // want warning preallocate `^preallocate `utf8\.RuneCountInString\(text\)` `
	}
	return out
}

func Getter(b *bag) []*int {
	var out []*int
	for range b.Len() {
		out = append(out, nil) // want note preallocate `^preallocate `max\(b\.Len\(\), 0\)` `
	}
	return out
}

func OfACall() []*int {
	var out []*int
	for range borrowed() {
		out = append(out, nil) // want warning preallocate `^preallocate `len\(borrowed\(\)\)` elements`
	}
	return out
}

func Filter(in []int) []*int {
	var out []*int
	for _, v := range in {
		if v < 0 {
			continue
		}
		out = append(out, nil) // want all note pointer-elements `^no change is needed`
	}
	return out
}

func NoDefault(in []int) []*int {
	var out []*int
	for _, v := range in {
		switch v {
		case 1:
			out = append(out, nil) // want all note pointer-elements `^no change is needed`
		}
	}
	return out
}

func Stops(in []int) []*int {
	var out []*int
	for _, v := range in {
		out = append(out, nil) // want all note pointer-elements `^no change is needed`
		if v < 0 {
			break
		}
	}
	return out
}

func Searches(in []int) []*int {
	var out []*int
	for _, v := range in {
		out = append(out, nil) // want all note aliased `^no change is needed`
		if v < 0 {
			return out
		}
	}
	return out
}

func Skips(n int) []*int {
	var out []*int
	for i := 0; i < n; i++ {
		out = append(out, nil) // want all note pointer-elements `^no change is needed`
		i += 2
	}
	return out
}

func Ragged(rows [][]int) []*int {
	var out []*int
	for _, row := range rows {
		for range row {
			out = append(out, nil) // want warning preallocate `^preallocate `out` for the sum of `len\(row\)` over `rows`: `
		}
	}
	return out
}

func WorkList(todo []int) []*int {
	var out []*int
	for i := 0; i < len(todo); i++ {
		out = append(out, nil) // want all note pointer-elements `^no change is needed`
		todo = todo[1:]
	}
	return out
}

func DeclaredLater(a []int) []*int {
	var out []*int
	for range a {
		out = append(out, nil) // want note preallocate `^preallocate `len\(a\)` .*later appends`
	}
	b := borrowed()
	for range b {
		out = append(out, nil) // want all note pointer-elements `^no change is needed`
	}
	return out
}

func ChangedLater(a, b []int) []*int {
	var out []*int
	for range a {
		out = append(out, nil) // want note preallocate `^preallocate `len\(a\)` .*later appends`
	}
	b = b[1:]
	for range b {
		out = append(out, nil) // want all note pointer-elements `^no change is needed`
	}
	return out
}

func Handful() []*int {
	var out []*int
	for range 3 {
		out = append(out, nil) // want all note pointer-elements `^no change is needed`
	}
	return out
}

func Decodes(data []byte) []*int {
	var out []*int
	n := double(int(data[0])) + len(borrowed())
	for i := range n {
		sink = data[i]
		out = append(out, nil) // want all note inlined-call `^no change is needed`
	}
	return out
}

func TooSmall(in []int) []*int {
	out := make([]*int, 0, len(in))
	for range in {
		out = append(out, nil) // want warning preallocate `^preallocate `len\(in\)\+1` .*less room`
	}
	return append(out, nil) // want all note not-self-append `goes elsewhere`
}

func Estimated(in []int, guess int) []*int {
	out := make([]*int, 0, guess)
	for range in {
		out = append(out, nil) // want all note pointer-elements `^no change is needed`
	}
	return out
}

func Limit(read func() error) ([]*int, error) {
	var out []*int
	for range 1 << 20 {
		if err := read(); err != nil {
			return out, err
		}
		out = append(out, nil) // want all note aliased `returned early`
	}
	return out, nil
}

func OnTheStack(in []byte) string {
	out := make([]byte, 0, 64)
	for _, c := range in {
		out = append(out, byte(double(int(c)))) // want all note inlined-call `^no change is needed`
	}
	return string(out)
}

func AnyElement[E any](in []E) []E {
	var out []E
	for _, v := range in {
		out = append(out, v) // want warning preallocate `^preallocate `len\(in\)` `
	}
	return out
}

func (b *bag) Len() int { return len(b.items) }

func OfACallThatBuilds(build func() []int) []*int {
	var out []*int
	for range build() {
		out = append(out, nil) // want warning preallocate `^store `build\(\)` in a new variable `items`, and preallocate `len\(items\)` `
	}
	return out
}
