package main

import "strings"

var _ = add(MapByIndex, MapOfACall, MapInLiteral, MapBelowItsSource, Flattened, FlatOfACall, WhileLoop)
var _ = add(OfAGetter, OfAMethodThatBuilds, HintOfZero, OfASplit, OfStoredParts, OfCharacters, OfFewerParts)

//go:noinline
func byIndex(in []int) map[int]int {
	out := make(map[int]int, len(in))
	for i, v := range in {
		out[i] = v
	}
	return out
}

func MapByIndex(n int, in []int) map[int]int {
	out := map[int]int{} // by position
	for i, v := range in {
		out[i] = note(v)
	}
	return out
}

// A hint would end its inlining, which keeps a small map on the stack of a caller.
func MapOfACall(n int, in []int) map[int]bool {
	out := make(map[int]bool)
	for key := range byIndex(in) {
		out[key] = true
	}
	return out
}

type lookup struct {
	name string
	at   map[int]int
}

func MapInLiteral(n int, in []int) lookup {
	x := lookup{
		name: "all",         // of them
		at:   map[int]int{}, // by position
	}
	for i := range n {
		x.at[i] = note(i)
	}
	return x
}

func MapBelowItsSource(n int, in []int) map[int]int {
	// out is a copy.
	out := map[int]int{}
	source := byIndex(in)
	for key, v := range source {
		out[key] = v
	}
	return out
}

//go:noinline
func halves(in []int) [][]int { return [][]int{in[:len(in)/2], in[len(in)/2:]} }

func Flattened(n int, in []int) []int {
	rows := halves(in)
	var out []int
	for i := range rows {
		for _, v := range rows[i] {
			out = append(out, v, n)
		}
	}
	return out
}

func FlatOfACall(n int, in []int) []int {
	// Both parts, in order.
	out := []int{}
	for _, part := range halves(in) {
		out = append(out, part...)
	}
	return out
}

func WhileLoop(n int, in []int) []int {
	out := []int{}
	i := n / 2
	for i < n {
		out = append(out, i)
		i++
	}
	return out
}

type batch struct{ ids []int }

func (b *batch) IDs() []int {
	var none []int
	if b == nil {
		return none
	} else if b.ids == nil {
		return []int{}
	}
	return b.ids
}

func (b *batch) Copies() []int { return append([]int(nil), b.ids...) }

func OfAGetter(n int, in []int) []int {
	b := &batch{in}
	out := []int{}
	for _, id := range b.IDs() {
		out = append(out, note(id))
	}
	return out
}

func OfAMethodThatBuilds(n int, in []int) []int {
	b := &batch{in}
	out := []int{}
	for _, id := range b.Copies() {
		out = append(out, note(id))
	}
	return out
}

func HintOfZero(n int, in []int) map[int]int {
	out := make(map[int]int, 0)
	for i, v := range in {
		out[i] = note(v)
	}
	return out
}

func OfASplit(n int, in []int) []int {
	var out []int
	for _, part := range strings.Split(strings.Repeat("a,", len(in)), ",") {
		out = append(out, note(len(part)))
	}
	return out
}

func OfStoredParts(n int, in []int) []int {
	parts := strings.Split(strings.Repeat("a,", len(in)), ",")
	var out []int
	for _, part := range parts {
		out = append(out, note(len(part)))
	}
	return out
}

func OfCharacters(n int, in []int) []int {
	var out []int
	for _, part := range strings.Split(strings.Repeat("a", len(in)), "") {
		out = append(out, note(len(part)))
	}
	return out
}

func OfFewerParts(n int, in []int) []int {
	parts := strings.Split(strings.Repeat("a,", len(in)), ",")
	parts = parts[1:]
	var out []int
	for _, part := range parts {
		out = append(out, note(len(part)))
	}
	return out
}
