// Package everything uses each construct of Go's syntax, and compiles.
package everything

import (
	_ "embed"
	. "errors"
	str `strings`
)
import "unsafe"

const (
	A, B = iota, 1 << iota
	C, D
	N int = 0x_1F + 0b1 + 0o7 + 017 + 1_000
	F     = 1. + .5e-3 + 0x1.8p+2 + 09.5 + 089i
)
const R, S = '\'' + '\x41' + '\u00e9' + '世', "a\tb\101\U0001F600" + `raw " /* {
`

type (
	Array   [N * 2]int
	Sized   [unsafe.Sizeof([3]int{})]byte
	Alias   = map[string][]*Array
	Number  interface{ ~int | ~float64 }
	Ptr[P *int,]           struct{ p P }
	Pair[K comparable, V any] struct {
		Key      K `json:"key"`
		Value, 値 V
	}
	Set[T comparable] = map[T]struct{}
)

type Embeds struct {
	Pair[int, string]
	*str.Builder
	list  []int
	fixed [2]func(a, b int, c ...string) (n int, err error)
	in    <-chan <-chan int
	out   chan<- chan int
}

type Reader interface {
	error
	Read([]byte, ...any) (int, error); Close()
}

var table = [...]struct{ name string; values []int }{
	0: {"append", []int{1, 2, 3}}, /* a } in a comment */
	{name: "defer", values: nil},
	{"a brace } in a string", []int{'}', '{'}},
	{"long enough to be left out until its elements are needed", []int{1 + 2*3, -4, ^5, +6}},
	{`raw }`, []int{len("x")}},
}

var (
	err      = New("x")
	x, y int = 1, 2
	hook     = func() []int { return append([]int{}, x) }
)

//go:noinline
func (p *Pair[K, V]) Get() (V, bool) { return p.Value, true }

func (Array) unnamed(int, str.Builder, Pair[int, int]) struct{} { return struct{}{} }

func Map[S ~[]E, E any](s S, f func(E) E) (out S) {
	for i := range s {
		out = append(out, f(s[i]))
	}
	return
}

func statements(v any, c chan int, s []int) {
	defer func() { _ = recover() }()
	go (*Pair[int, int]).Get(&Pair[int, int]{})
	var e Embeds
	type local struct{ n int }
outer:
	for i, j := 0, len(s)-1; i < j && !(i == 3 || j != 4); i, j = i+1, j-1 {
		s[i], s[j] = s[j], s[i]
		for range 3 {
			continue outer
		}
		for _, n := range []int{1, 2} {
			x += n &^ 1
		}
		for x > 0 {
			x >>= 1
		}
		for {
			break outer
		}
	}
	if l := (local{1}); l.n >= 0 {
		x++
	} else if _, ok := v.(Reader); ok {
		y--
	} else {
		goto end
	}
	switch n := len(s); t := v.(type) {
	case nil, []int, func():
		_ = t
	default:
		_ = n
	}
	switch ; {
	case x <= y:
		fallthrough
	case x%2 == 0:
	}
	switch x { case 1, 2: y = 0 }
	select {
	case c <- 1:
	case n, ok := <-c:
		_, _ = n, ok
	case <-<-e.in:
	default:
	}
	_, _, _ = s[:], s[1:], s[:1:2]
	_ = append(s, Map[[]int](s, func(n int) int { return n / 2 })...,
	)
	_ = make(<-chan <-chan int)
	{
		;
	}
end:
}

func literalsWithoutTypes(p [2]int, c chan [2]int) ([2]int, bool) {
	var q [2]int = {1, 2}
	c <- {1: 3}
	if q = {}; q != {1} && {2} == p {
		literalsWithoutTypes({4, 5}, c)
	}
	switch q {
	case {6}, {7}:
	}
	return {8}, p == {}
}
