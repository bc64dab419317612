// Package benchmark needs the standard library, so only the conformance tests check it.
package benchmark

import "testing"

var kept []int

func Loop(b *testing.B) {
	for b.Loop() {
		var s []int
		for i := range 100 {
			s = append(s, i)
		}
		kept = s
	}
}

func Counted(b *testing.B) {
	for range b.N {
		var s []int
		for i := range 100 {
			s = append(s, i)
		}
		kept = s
	}
}

func LoopAroundLiteral(b *testing.B) {
	for b.Loop() {
		build := func() {
			var s []int
			for i := range 100 {
				s = append(s, i)
			}
			kept = s
		}
		build()
	}
}

func LoopAroundIterator(b *testing.B, sizes func(func(int) bool)) {
	for b.Loop() {
		for n := range sizes {
			var s []int
			for i := range n {
				s = append(s, i)
			}
			kept = s
		}
	}
}
