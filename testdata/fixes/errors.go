package main

import (
	"errors"
	"fmt"
)

var _ = add(Formatted, TwoErrors, AnyOperand, Partial)

func Formatted(n int, in []int) ([]int, error) {
	var out []int
	for i, v := range in {
		if v == 13 {
			// Say where.
			return nil, fmt.Errorf("%d at %d of %d", v, i, n) // and what
		}
		if keep(v) {
			out = append(out, v)
		}
	}
	return out, nil
}

func TwoErrors(n int, in []int) ([]int, error) {
	var out []int
	for i := 0; i < len(in); i += 2 {
		if n == 1 {
			return nil, errors.New("alone")
		} else if in[i] > 45 {
			return nil, fmt.Errorf("too large: %d",
				i)
		}
		out = append(out, in[i])
	}
	return out, nil
}

type point struct{ x, y int }

func AnyOperand(n int, in []int) ([]int, error) {
	var out []int
	for _, v := range in {
		if p := (point{v, n}); p.x == 13 {
			return nil, fmt.Errorf("%v: %d, %w", p, p.x+1, position(v))
		}
		if keep(v) {
			out = append(out, v)
		}
	}
	return out, nil
}

func Partial(n int, in []int) (out []int, err error) {
	for _, v := range in {
		if v == 13 {
			return out, errors.New("unlucky")
		}
		if keep(v) {
			out = append(out, v)
		}
	}
	return
}
