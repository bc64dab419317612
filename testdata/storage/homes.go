// Package storage shows where appends put their arrays. Each comment gives that with Go 1.26.8 for
// the function's own body and, if it can be inlined, for a caller that keeps or only reads the result.
package storage

var (
	total  int
	stored []int
)

//go:noinline
func read(s []int) { total += len(s) }

//go:noinline
func write(s []int) { s[0]++ }

func Local(n int) []int { // want MOVED MOVED MOVED
	var s []int
	for i := range n {
		s = append(s, i)
	}
	return s
}

func Named(n int) (s []int) { // want MOVED HEAP BUFFER
	for i := range n {
		s = append(s, i)
	}
	return
}

func Literal(n int) []int { // want MOVED MOVED MOVED
	s := []int{}
	for i := range n {
		s = append(s, i)
	}
	return s
}

func Made(n int) []int { // want HEAP HEAP BUFFER
	s := make([]int, 0)
	for i := range n {
		s = append(s, i)
	}
	return s
}

func TwoReturns(n int) []int { // want HEAP HEAP BUFFER
	var s []int
	if n < 0 {
		return s
	}
	for i := range n {
		s = append(s, i)
	}
	return s
}

func Resliced(n int) []int { // want HEAP HEAP BUFFER
	var s []int
	for i := range n {
		s = append(s, i)
	}
	return s[:n]
}

func Ranged(n int) []int { // want MOVED MOVED MOVED
	var s []int
	for i := range n {
		s = append(s, i)
	}
	for _, v := range s {
		total += v
	}
	return s
}

func Addressed(n int) []int { // want HEAP HEAP BUFFER
	var s []int
	for i := range n {
		s = append(s, i)
	}
	p := &s[0]
	*p++
	return s
}

func Stored(n int) []int { // want MOVED MOVED MOVED
	var s []int
	for i := range n {
		s = append(s, i)
	}
	stored = s
	return nil
}

func Read(n int) []int { // want MOVED
	var s []int
	for i := range n {
		s = append(s, i)
	}
	read(s)
	read(s)
	return s
}

func Written(n int) []int { // want HEAP
	var s []int
	for i := range n {
		s = append(s, i)
	}
	write(s)
	write(s)
	return s
}

func Contained(n int) []int { // want BUFFER
	var s []int
	for i := range n {
		s = append(s, i)
	}
	write(s)
	write(s)
	return nil
}

func Deferring(n int) (s []int) { // want HEAP
	defer read(nil)
	for i := range n {
		s = append(s, i)
	}
	return
}

func Captured(n int) []int { // want HEAP
	var s []int
	defer func() { total += len(s) }()
	for i := range n {
		s = append(s, i)
	}
	return nil
}

func Field(n int) []int { // want HEAP HEAP BUFFER
	var b struct{ s []int }
	for i := range n {
		b.s = append(b.s, i)
	}
	return b.s
}

func FieldInMemory(n int) []int { // want HEAP HEAP HEAP
	var b struct{ s, t []int }
	for i := range n {
		b.s = append(b.s, i)
	}
	return b.s
}
