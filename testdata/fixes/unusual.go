package main

import (
	"fmt"
	"sort"
	"unsafe"
)

var _ = add(
	AliasBeforeLoop, ChosenCapacity, NarrowConstant, LastUseOfVariable, LastUseOfImport,
	WritesOldArray, ReadBesideCall, ShadowedByTypeSwitch, FilledThroughPointer, StopsEarly,
	ForeignMemory,
)

func AliasBeforeLoop(n int, in []int) int {
	out := make([]int, 0, 4)
	first := out[:4]
	for _, v := range in {
		out = append(out, note(v)+1)
	}
	return first[0] + len(out)
}

func ChosenCapacity(n int, in []int) []int {
	out := make([]int, 0, 8)
	for _, v := range in {
		out = append(out, note(v))
	}
	return padded(out)
}

func padded(values []int) []int { return values[:8] }

const rounds uint8 = 200

func NarrowConstant(n int, in []int) int {
	var out []int
	for i := range rounds {
		out = append(out, note(int(i)), n)
	}
	return len(out)
}

func LastUseOfVariable(n int, in []int) int {
	var pair [2]int
	out := make([]int, 0, len(pair))
	for _, v := range in {
		out = append(out, note(v))
	}
	return len(out)
}

func LastUseOfImport(n int, in []int) []int {
	var out []int = sort.IntSlice(nil)
	for _, v := range in {
		if keep(v) {
			out = append(out, v)
		}
	}
	return out
}

func WritesOldArray(n int, in []int) (sum int) {
	var out []int
	for _, v := range in {
		out = append(out, v)
		out, out[len(out)-1] = append(out, v, v), -1
	}
	for _, v := range out {
		sum += v
	}
	return sum
}

type tally struct{ calls, a, b, c, d int }

//go:noinline
func (t *tally) next() int {
	t.calls++
	return t.calls
}

func ReadBesideCall(n int, in []int) ([]int, error) {
	seen := new(tally)
	var out []int
	for _, v := range in {
		if v > 40 {
			return nil, fmt.Errorf("%v, %v, then %d after %d", *seen, seen.calls == 0, seen.next(), v+1)
		}
		if keep(v) {
			out = append(out, v)
		}
	}
	return out, nil
}

type level int

func ShadowedByTypeSwitch(n int, in []int) int {
	var out []level
	switch level := any(n).(type) {
	case int:
		for _, v := range in {
			out = append(out, 1)
			note(v + level)
		}
	}
	return len(out)
}

func FilledThroughPointer(n int, in []int) []int {
	var out []int
	for i := range in {
		if i == 3 {
			return out
		}
		if tracing {
			p := &out
			*p = in
		}
	}
	for _, v := range in {
		if keep(v) {
			out = append(out, v)
		}
	}
	return out
}

// Another build may turn this on.
const tracing = false

func StopsEarly(n int, in []int) (int, error) {
	var out []int
	for i := range make([]struct{}, 1<<60) {
		if i > n {
			return len(out), nil
		}
		out = append(out, note(i))
	}
	return 0, nil
}

func ForeignMemory(n int, in []int) int {
	text := []byte("ab\x00")
	var out []int
	view := (*[1 << 46]byte)(unsafe.Pointer(&text[0]))
	for i := range view {
		if view[i] == 0 {
			return i
		}
		out = append(out, note(int(view[i])))
	}
	return len(out)
}
