// These run under the main.go of ../reuse. Each is safe to fix, but not each is worth it.
package main

var sink any

// It takes nearly all of the profile's bytes and allocations.
func ballast() any {
	for range 20000 {
		sink = new([1000]byte)
	}
	return nil
}

type often struct{ seen map[int]int }

//go:noinline
func (o *often) fill() {
	o.seen = map[int]int{} // fixed by hot-reuse
	o.seen[1]++
}

// Its fix would add five lines to save half a percent.
type seldom struct{ counts map[int]int }

//go:noinline
func (s *seldom) fill() {
	s.counts = map[int]int{}
	s.counts[1]++
}

// Each is filled once, and is tiny beside its map.
type once struct{ index map[int]int }

//go:noinline
func newOnce() *once { return &once{} }

//go:noinline
func (o *once) fill() {
	o.index = map[int]int{}
	for i := range 200 {
		o.index[i*7%1000]++
	}
}

func fields() any {
	o, s := &often{}, &seldom{}
	for range 2000 {
		o.fill()
	}
	for range 500 {
		s.fill()
	}
	for range 50 {
		newOnce().fill()
	}
	return len(o.seen) + len(s.counts)
}

// One more line is worth half a percent.
func short() any {
	total := 0
	for i := range 100 {
		var squares []int // fixed by hot-reuse
		for j := 0; j*j < 3000+i; j++ {
			squares = append(squares, j*j)
		}
		total += sum(squares)
	}
	return total
}

var _ = try(ballast, fields, short)
