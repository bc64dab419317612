package main

import "strings"

var _ = add(RangeOperand, AfterAWrite, MakeOperand, Everything)

func RangeOperand(n int, in []int) []int {
	var widths []int
	for _, word := range strings.Split("a bb  ccc", " ") {
		if word != "" {
			widths = append(widths, len(word))
		}
	}
	return widths
}

func AfterAWrite(n int, in []int) []int {
	var out []int
	in = in[:len(in)/2]
	for _, v := range tail(in) {
		if keep(v) {
			out = append(out, v)
		}
	}
	return out
}

func MakeOperand(n int, in []int) []int {
	out := make([]int, 0, note(n/2+len(in))+1)
	for _, v := range in {
		out = append(out, v, v)
	}
	return out
}

func Everything(n int, in []int) (out []int, err error) {
	note(n)
	for i, v := range tail(in) {
		if v == 13 {
			return nil, unlucky(i)
		}
		if keep(v) {
			out = append(out, v)
		}
	}
	return
}

type position int

func (p position) Error() string { return string(rune('a' + p)) }

func unlucky(i int) error { return position(i) }
