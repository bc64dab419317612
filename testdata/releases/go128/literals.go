// Package go128 holds what Go 1.28 compiles otherwise than Go 1.27.
package go128

type point struct{ x, y int }

type ids []int

var (
	origin point = {0, 0}
	seen         = map[point]bool{}
	points       = make(chan point)
)

//go:noinline
func use(point, ...point) {}

//go:noinline
func generic[E any](point, E) {}

func declared(n int) ids {
	var s ids = {1, 2}
	for i := range n {
		s = append(s, i) // want freed
	}
	return s
}

func everyContext(n int, p point) []point {
	var s []point
	for i := range n {
		s = {}
		s = append(s, {i, i}) // want freed
		use({1, 2}, {x: 3})
		generic({1, 2}, i)
		points <- {i, 0}
		seen[{i, 1}] = {1, 1} == p
		delete(seen, {i, 2})
		_ = point({i, 3})
		if p = {i, 4}; p != {y: 1} && {2, 2} == p {
			continue
		}
		switch p {
		case {0, 1}, {1, 0}:
		}
	}
	return s
}

func redeclared(n int) []int {
	var s []int
	s, k := {1}, 0
	for i := range n {
		s = append(s, i+k) // want freed
	}
	return s
}

func pair(i int) (point, *point) { return {i, i}, {y: i} }

func throughCall(n int) []int {
	var s []int
	for i := range n {
		p, _ := pair(i)
		s = append(s, p.x) // want missed inlined-call
	}
	return s
}

func mentioned(n int) (all [][]int) {
	var s []int
	for i := range n {
		s = append(s, i) // want missed aliased
		all = {s}
	}
	return all
}
