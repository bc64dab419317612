// Package lib gives the fixtures types, constants and callees from another package.
package lib

const Debug = false

type Point struct{ X, Y int32 }

type Labelled struct {
	Point
	label string
}

type Pair[A, B any] struct {
	First  A
	Second B
}

type Counter struct{ n int }

func (c *Counter) Add(n int) { c.n += n }

type Adder interface{ Add(int) }

func NewAdder() Adder { return &Counter{} }

func Small(n int) int { return n + 1 }

//go:noinline
func Large(n int) int { return n + 1 }

func Map[S ~[]E, E, R any](in S, f func(E) R) []R {
	out := make([]R, len(in))
	for i, v := range in {
		out[i] = f(v)
	}
	return out
}

func Upto(n int) func(func(int) bool) {
	return func(yield func(int) bool) {
		for i := 0; i < n && yield(i); i++ {
		}
	}
}

var Kept any

//go:noinline
func Keep(p *int) { Kept = p }

//go:noinline
func Set(p *int) { *p = 1 }

//go:noinline
func Same(p *int) *int { return p }

func AddOne(a Adder) { a.Add(1) }
