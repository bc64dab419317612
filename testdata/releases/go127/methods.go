// Package go127 holds generic methods, which a closure binds to their dictionary unless called.
package go127

type plain struct{}

type outer struct{ plain }

//go:noinline
func (plain) same[E any](e E) E { return e }

func called(n int) {
	var s []int
	s = append(s, outer{}.same(n)) // want freed
}

func methodValue(use func(func(int) int)) {
	var s []int
	use(plain{}.same[int])
	s = append(s, 1) // want missed closure
}

func calledThroughVariable(n int) {
	f := plain{}.same[int]
	var s []int
	s = append(s, f(n)) // want missed inlined-call
}

func methodExpressions(n int, p *plain) {
	var a []int
	a = append(a, plain.same(*p, n)) // want missed inlined-call
	var b []int
	b = append(b, (*plain).same[int](p, n)) // want missed inlined-call
	var c []int
	c = append(c, outer.same[int](outer{}, n)) // want missed inlined-call
}
