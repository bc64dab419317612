package verdicts

import "example.com/verdicts/lib"

func callees(n int, f func(int) int) {
	var s []int
	s = append(s, lib.Large(n), f(n)) // want freed
	s = append(s, lib.Small(n))       // want missed inlined-call
}

func throughVariable(n int) {
	small, changed := lib.Small, lib.Small
	changed = lib.Small
	var s []int
	s = append(s, changed(n)) // want freed
	s = append(s, small(n))   // want missed inlined-call
}

func devirtualized(unknown lib.Adder) {
	known := lib.NewAdder()
	var s []int
	unknown.Add(1)
	s = append(s, 0) // want freed
	known.Add(1)
	s = append(s, 0) // want missed inlined-call
}

func literalInlinedEverywhere(n int) {
	var s []int
	double := func(i int) int { return 2 * i }
	s = append(s, 0)         // want freed
	s = append(s, double(n)) // want missed inlined-call
}

func resultOfInlinedLiteral(n int) {
	global = func() (s []int) {
		for i := range n {
			s = append(s, i) // want freed
		}
		return
	}()
}

func captured() {
	var s []int
	lib.Kept = func() {
		s = append(s, 0) // want missed not-local
	}
}

// Nothing is inlined into a caller's copy of the literal, which frees. The literal itself does not.
func builder() func(int) []int {
	return func(n int) []int {
		var s []int
		s = append(s, lib.Small(n)) // want missed inlined-call
		return s
	}
}

func callsBuilder() { lib.Kept = builder() }

func neverCalled() func(int) []int {
	return func(n int) []int {
		var s []int
		s = append(s, lib.Small(n)) // want missed inlined-call
		return s
	}
}

// The search meets first, so second has no cost yet and counts as a plain call: first fits the
// budget. Then second calls what costs 75, and does not.
func first(n int) int  { return second(n+n+n+n+n+n+n) + n }
func second(n int) int { return first(n) + n + n }

func recursiveGroup(n int) {
	var s []int
	s = append(s, second(n)) // want freed
	s = append(s, first(n))  // want missed inlined-call
}

func bodiesOfIndirectImports() {
	var s []bool
	s = append(s, lib.Current.NotInlinedByLib()) // want freed
	s = append(s, lib.Current.InlinedByLib())    // want missed inlined-call
}

func selfApplication(n int) {
	type step func(step, int) int
	again := func(self step, n int) int { return self(self, n) }
	var s []int
	s = append(s, again(again, n)) // want missed inlined-call
}

// It captures nothing, so it is a function of its own although its only call is inlined.
func resultOfPlainLiteral() {
	global = func() (s []int) {
		s = append(s, 1) // want missed named-result
		return
	}()
}

type onlyReads struct{}

func (onlyReads) read() int { return 1 }

func assertionThatCannotSucceed() {
	var source any = onlyReads{}
	var s []int
	if both, ok := source.(interface {
		read() int
		close()
	}); ok {
		s = append(s, both.read()) // want freed
	}
}

var visited map[int][]int

func memoized(n int, compute func() []int) []int {
	if visited[n] == nil {
		visited[n] = compute()
	}
	return visited[n]
}

// The literal is inlined, and with it a recursive call that leaves a copy of it standing.
func recursesThroughALiteral(n int) []int {
	return memoized(n, func() []int {
		var s []int
		for i := range n {
			s = append(s, len(recursesThroughALiteral(i))) // want freed
		}
		return s
	})
}
