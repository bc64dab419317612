// Package hot has an append for each way that a profile is read and a fix is chosen.
package hot

type Point struct{ X, Y, Z int }

type Node struct {
	Name  string
	Depth int
}

// Known has a length that the code tells.
//
//go:noinline
func Known(in []int) []Point {
	var out []Point
	for _, v := range in {
		out = append(out, Point{v, v, v})
	}
	return out
}

// Most keeps nearly all of its input.
//
//go:noinline
func Most(in []int) []int {
	var out []int
	for _, v := range in {
		if v%20 != 0 {
			out = append(out, v)
		}
	}
	return out
}

// Few keeps little of its input.
//
//go:noinline
func Few(in []int) []int {
	var out []int
	for _, v := range in {
		if v%50 == 0 {
			out = append(out, v)
		}
	}
	return out
}

// Steps never lets its slice out.
//
//go:noinline
func Steps(n int) int {
	var seen []int
	for n != 1 {
		seen = append(seen, n)
		if n%2 == 0 {
			n /= 2
		} else {
			n = 3*n + 1
		}
	}
	return seen[len(seen)/2]
}

// Digits is nearly always short enough for its stack buffer.
//
//go:noinline
func Digits(n int) []int {
	var out []int
	for ; n > 0; n /= 2 {
		out = append(out, n%2)
	}
	return out
}

// Nodes allocates its elements on the line of the append.
//
//go:noinline
func Nodes(next func() bool) []*Node {
	var nodes []*Node
	for next() {
		nodes = append(nodes, &Node{Depth: len(nodes)})
	}
	return nodes
}

// Long grows far past the end of doubling.
//
//go:noinline
func Long(next func() bool) []string {
	var out []string
	for next() {
		out = append(out, "x")
	}
	return out
}

// Guessed starts with too small a guess.
//
//go:noinline
func Guessed(next func() bool) []Point {
	out := make([]Point, 0, 4)
	for next() {
		out = append(out, Point{})
	}
	return out
}

// Clone and Once never outgrow anything.
//
//go:noinline
func Clone(in []int) []int {
	return append([]int(nil), in...)
}

//go:noinline
func Once(in []int) []int {
	var out []int
	out = append(out, in...)
	return out
}
