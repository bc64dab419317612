// Package proof holds what the functions of AllocationProofTest use.
package proof

type wide [5]int

type pair struct{ a, b int32 }

type holder struct{ s []int }

var kept []int

//go:noinline
func opaque(v int) int { return v }

//go:noinline
func read(s []int) int { return len(s) }

func small(v int) int { return v }

func same(s []int) []int { return s }

//go:noinline
func longer(s []int) []int { return append(s, 1) }
