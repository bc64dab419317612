package main

import "errors"

// No fix applies to these: each would change behaviour, fail to compile or not free.
var _ = add(DeferredReads, Recovers, EmptyNotNil, InInterface, ReturnInLoop, InSwitch, InSelect,
	InInnerLoop, Endless, ReadsWritten, ReadsShared, MayPanic, TypeShadowed, NilShadowed,
	FalseShadowed, Jumps, Addressed, BlankResult, Exposes, PointerReceiver, InitializerReadsArray)

func DeferredReads(n int, in []int) (out []int) {
	defer func() { trace = len(out) }()
	for _, v := range in {
		if keep(v) {
			out = append(out, explode(v))
		}
	}
	return
}

func Recovers(n int, in []int) (out []int) {
	defer rescue()
	for range 50 {
		n++
		out = append(out, explode(n))
	}
	return out
}

func EmptyNotNil(n int, in []int) []int {
	out := []int{}
	if n == 0 {
		return out
	}
	for _, v := range in {
		if keep(v) {
			out = append(out, v)
		}
	}
	return out
}

func InInterface(n int, in []int) any {
	var out []int
	if n == 0 {
		return out
	}
	for _, v := range in {
		if keep(v) {
			out = append(out, v)
		}
	}
	return out
}

func ReturnInLoop(n int, in []int) []int {
	var out []int
	for _, v := range in {
		if v == 13 {
			return out
		}
		out = append(out, v)
	}
	return out
}

func InSwitch(n int, in []int) ([]int, error) {
	var out []int
	for _, v := range in {
		switch {
		case v == 13:
			return nil, errors.New("unlucky")
		case keep(v):
			out = append(out, v)
		}
	}
	return out, nil
}

func InSelect(n int, in []int) ([]int, error) {
	var out []int
	for _, v := range in {
		select {
		default:
			if v == 13 {
				return nil, errors.New("unlucky")
			}
			out = append(out, v)
		}
	}
	return out, nil
}

func InInnerLoop(n int, in []int) ([]int, error) {
	var out []int
	for range 2 {
		for _, v := range in {
			if v == 13 {
				return nil, errors.New("unlucky")
			}
			out = append(out, v)
		}
	}
	return out, nil
}

func Endless(n int, in []int) (int, error) {
	var out []int
	for {
		if len(out) > n {
			return len(out), errors.New("enough")
		}
		out = append(out, n)
	}
}

func ReadsWritten(n int, in []int) []int {
	out := []int{n}
	n = note(n) + 1
	for _, v := range in {
		if keep(v) {
			out = append(out, v+n)
		}
	}
	return out
}

func ReadsShared(n int, in []int) []int {
	p := &n
	out := []int{n}
	*p += note(1)
	for _, v := range in {
		if keep(v) {
			out = append(out, v)
		}
	}
	return out
}

func MayPanic(n int, in []int) []int {
	out := make([]int, 0, n)
	note(n)
	for _, v := range in {
		out = append(out, v)
	}
	return out
}

func TypeShadowed(n int, in []int) (out []position) {
	position := n
	for _, v := range in {
		if v > position {
			out = append(out, 1)
		}
	}
	return
}

func NilShadowed(n int, nil []int) []int {
	var out []int
	if n == 9 {
		return out
	}
	for _, v := range nil {
		if keep(v) {
			out = append(out, v)
		}
	}
	return out
}

func FalseShadowed(n int, in []int) ([]int, error) {
	var out []int
	false := n > 0
	for _, v := range in {
		if v == 13 && false {
			return nil, errors.New("unlucky")
		}
		if keep(v) {
			out = append(out, v)
		}
	}
	return out, nil
}

func Jumps(n int, in []int) (out []int) {
	if n == 1 {
		goto done
	}
	for _, v := range in {
		if keep(v) {
			out = append(out, v)
		}
	}
done:
	return
}

var escaped *[]int

func Addressed(n int, in []int) (out []int) {
	escaped = &out
	*escaped = []int{n}
	for _, v := range in {
		if keep(v) {
			out = append(out, v)
		}
	}
	return
}

func BlankResult(n int, in []int) (out []int, _ error) {
	for _, v := range in {
		if keep(v) {
			out = append(out, v)
		}
	}
	return
}

// As a local, now would be freed while before holds its array.
func Exposes(n int, in []int) (now, before []int) {
	for _, v := range in {
		if keep(v) {
			now = append(now, v)
		}
	}
	now, before = append(now, 1), now
	return
}

type counter int

func (c *counter) bump() { *c++ }

func PointerReceiver(n int, in []int) []counter {
	c := counter(n)
	out := []counter{c}
	c.bump()
	for _, v := range in {
		if keep(v) {
			out = append(out, c)
		}
	}
	return out
}

func InitializerReadsArray(n int, in []int) [][1]int {
	var cell [1]int
	out := [][1]int{cell}
	copy(cell[:], tail(in))
	for _, v := range in {
		if keep(v) {
			out = append(out, cell)
		}
	}
	return out
}

var _ = add(WrapsRound, KeysMayRepeat)

func WrapsRound(n int, in []int) []int {
	var out []int
	for i := uint8(250); i != uint8(n); i++ {
		out = append(out, int(i))
	}
	return out
}

func KeysMayRepeat(n int, in []int) []int {
	var out []int
	for range map[int]bool{1: true, n: true} {
		out = append(out, in...)
	}
	return out
}
