package verdicts

import "example.com/verdicts/lib"

// A comment that starts with "copy" lists the copies that are placed on its line.

func Squares(n int) (out []int) {
	for i := range n {
		out = append(out, i*i) // want missed named-result
	}
	return
}

func untilZero(in []int) []int {
	var out []int
	for _, v := range in {
		if v == 0 {
			return nil
		}
		out = append(out, v) // want freed
	}
	return out
}

func extend(s []int, n int) []int {
	for i := range n {
		s = append(s, i) // want missed not-local
	}
	return s
}

func viaAnother(n int) []int {
	return Squares(n) // copy inlined freed
}

//go:noinline
func inlinesThem(n int, in []int) {
	lib.Kept = Squares(n)                // copy inlined freed
	lib.Kept = viaAnother(n)             // copy inlined freed
	lib.Kept = untilZero(in)             // copy inlined missed label
	lib.Kept = extend(in, n)             // copy inlined missed not-local
	lib.Kept = extend(make([]int, 1), n) // copy inlined freed
}

func started(in []int) {
	go untilZero(in) // copy inlined missed label
}

//go:noinline
func repeat[E any](e E, n int) []E {
	var out []E
	for range n {
		out = append(out, e) // want unknown type-parameter
	}
	return out
}

func boxed[E any](e E, n int) {
	type box struct{ e E }
	lib.Kept = repeat(box{e}, n)
}

type count int

func instantiates(n int) {
	lib.Kept = repeat(n, n) // copy repeat[int] freed
	lib.Kept = repeat(count(n), n)
	lib.Kept = repeat("", n) // copy repeat[string] missed pointer-elements
	lib.Kept = repeat(&n, n) // copy repeat[*int] missed pointer-elements
	lib.Kept = repeat(new(string), n)
	boxed(1.5, n) // copy repeat[box] freed
	boxed("", n)  // copy repeat[box] missed pointer-elements
}

type ring[E any] struct{ items []E }

func (r *ring[E]) list() (out []E) {
	for _, e := range r.items {
		out = append(out, e) // want missed named-result
	}
	return
}

type neverListed struct{ r ring[int8] } // copy ring.list[int8] missed named-result

func lists(r *ring[int]) {
	lib.Kept = r.list() // copy ring.list[int] missed named-result, inlined freed
}

type digits int

func (d digits) bytes() (out []byte) { // copy wrapper freed
	for ; d > 0; d /= 10 {
		out = append(out, byte(d)) // want missed named-result
	}
	return
}

func indirectly(d digits) {
	var face interface{ bytes() []byte } = d
	lib.Kept = face.bytes() // copy inlined freed
	lib.Kept = d.bytes      // copy wrapper freed
}

//go:noinline
func calledOnTheSpot(n int) {
	s := make([]int, n)
	func() { // copy inlined freed
		s = append(s, n) // want freed
	}()
	lib.Kept = s
}

//go:noinline
func calledInALoop(n int) {
	var s []int
	add := func(v int) {
		s = append(s, v) // want missed not-local
	}
	for i := range n {
		add(i) // copy inlined missed not-local
	}
	lib.Kept = s
}

type Digits struct{ n int }

func (d *Digits) Add(n int) {
	s := make([]int, d.n)
	lib.Kept = append(s, n) // want missed not-self-append
}

func throughAnImport(h struct{ d *Digits }) {
	lib.AddOne(h.d) // copy inlined missed not-self-append
}

type ringOf[E any] = ring[E]

func viaAlias(*ringOf[uint16]) {} // copy ring.list[uint16] missed named-result

func viaLocalType() {
	type local struct{ r ring[uint32] }
	lib.Kept = new(local) // copy ring.list[uint32] missed named-result
}

type maker struct{}

func doubled(n int) int { return 2 * n }

// The wrapper's copy of the literal inlines no call, and the compiler reports its proof here.
func (maker) Make() func(int) int { // copy wrapper missed pointer-elements
	return func(n int) int {
		var s []*int
		s = append(s, make([]*int, doubled(n))[0]) // want missed inlined-call pointer-elements
		return len(s)
	}
}

// The compiler abbreviates the name of a shape that is longer than 500 bytes.
type wordy interface {
	TheFirstMethodOfAnInterfaceWhoseNamesAreLong(map[string]map[string][]string) error
	TheSecondMethodOfAnInterfaceWhoseNamesAreLong(map[string]map[string][]string) error
	TheThirdMethodOfAnInterfaceWhoseNamesAreLong(map[string]map[string][]string) error
	TheFourthMethodOfAnInterfaceWhoseNamesAreLong(map[string]map[string][]string) error
	TheFifthMethodOfAnInterfaceWhoseNamesAreLong(map[string]map[string][]string) error
	TheSixthMethodOfAnInterfaceWhoseNamesAreLong(map[string]map[string][]string) error
}

func throughWordy(r *ring[wordy]) {} // copy ring.list[wordy] missed named-result pointer-elements
