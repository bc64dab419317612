package main

var _ = add(NeverNil, OnlyRead, ConstantCount, OfACall, Spaced, MayBeNil, MayBeNegative, NamedAndCounted, SeesCapacity, KeepsPointer, KeepsPrefix)

func NeverNil(n int, in []int) []int {
	out := []int{}
	for _, v := range in {
		out = append(out, note(v), v)
	}
	return out
}

func OnlyRead(n int, in []int) (sum int) {
	var squares []int // by position
	in = in[:len(in)/2]
	for _, v := range in {
		squares = append(squares, note(v)*v)
	}
	for i := range squares {
		sum += squares[i]
	}
	return sum + len(squares)
}

func ConstantCount(n int, in []int) (out []int) {
	for i := range 12 {
		out = append(out, note(i))
	}
	return
}

func OfACall(n int, in []int) []int {
	out := make([]int, 0)
	for _, v := range tail(in) {
		out = append(out, note(v))
	}
	return out
}

func Spaced(n int, in []int) []int {
	out := []int{}
	for _, v := range in[len(in)/4 : len(in)/2] {
		out = append(out, note(v))
	}
	return out
}

func MayBeNil(n int, in []int) []int {
	var out []int
	for _, v := range in {
		out = append(out, note(v))
	}
	return out
}

func MayBeNegative(n int, in []int) []int {
	out := []int{}
	for i := 1; i < n/2+n; i++ {
		out = append(out, note(i))
	}
	return out
}

func NamedAndCounted(n int, in []int) (out []int) {
	for _, v := range in {
		out = append(out, v)
	}
	return
}

func SeesCapacity(n int, in []int) bool {
	out := []int{}
	for _, v := range in {
		out = append(out, note(v))
	}
	return cap(out) == len(out)
}

func KeepsPointer(n int, in []int) []int {
	out := []int{}
	var first *int
	for _, v := range in {
		out = append(out, v)
		if first == nil {
			first = &out[0]
		}
		*first++
	}
	return out
}

func KeepsPrefix(n int, in []int) (first []int) {
	out := []int{}
	for _, v := range in {
		out = append(out, v)
		if first == nil {
			first = out
		}
		out[0]++
	}
	return first
}
