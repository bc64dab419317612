package rules

// Guarded is hot.
//
//noalias:mustfree measured in the profile
func Guarded(dst, in []int) ([]int, []int) {
	var out []int
	for _, v := range in {
		out = append(out, v)
		dst = append(dst, v) // want warning must-free ``dst` is a parameter`
	}
	return dst, out
}

func OneLine(in []string) ([]string, []string, []string) {
	var a, b, c []string
	for _, w := range in {
		//noalias:mustfree
		// Other comments may come between.
		a = append(a, w) // want warning must-free `elements contain pointers`
		b = append(b, w) //noalias:mustfree // want warning must-free `elements contain pointers`
		c = append(c, w) // want warning preallocate `^preallocate `len\(in\)` `
	}
	return a, b, c
}

// Prose that mentions //noalias:mustfree is no directive, and neither is a string.
func Unmarked(dst []string) []string {
	dst = append(dst, "//noalias:mustfree") // want all note not-local `parameter`
	return dst
}

//noalias:mustfree
func Generic[E any](in []E) []E {
	var out []E
	for _, v := range in {
		out = append(out, v) // want note must-free `cannot be checked`
	}
	return out
}

//noalias:mustfree
func Peeks(in chan int) (last int) {
	var seen []int
	for v := range in {
		seen = append(seen, v) // want warning must-free `^let the compiler free `seen` or drop the mark`
		last = seen[0]
	}
	return last
}

//noalias:mustfree
func shaped[E any](in chan E) []E {
	var out []E
	for v := range in {
		out = append(out, v) // want warning must-free `as compiled for .*`string` elements contain pointers`
	}
	return out
}

//noalias:mustfree
func untilZero(in chan int) []int {
	var out []int
	for v := range in {
		if v == 0 {
			return nil
		}
		out = append(out, v) // want warning must-free `as inlined in `UsesCopies``
	}
	return out
}

func UsesCopies() {
	sink = shaped[string](nil)
	sink = untilZero(nil)
}
