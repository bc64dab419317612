// These run under the main.go of ../reuse.
package main

import "math"

type pair struct {
	name  string
	count int
}

func withoutClear() any {
	var out []any
	for _, row := range rows {
		m := map[pair]int{} // fixed by hot-reuse
		for _, k := range row {
			m[pair{"", k}]++
		}
		out = append(out, len(m))
	}
	return out
}

func pointersWithoutClear() any {
	var out []any
	for i, row := range rows {
		s := make([]pair, len(row)) // fixed by hot-reuse
		for j := i % 3; j < len(row); j += 3 {
			s[j] = pair{lines[j%9], j}
		}
		for _, each := range s {
			out = append(out, each)
		}
	}
	return out
}

// No loop of deletes removes these keys.
func notANumberWithoutClear() any {
	var out []any
	for _, row := range rows {
		m := map[any]int{}
		for range row {
			m[math.NaN()]++
		}
		out = append(out, len(m))
	}
	return out
}

var _ = try(withoutClear, pointersWithoutClear, notANumberWithoutClear)
