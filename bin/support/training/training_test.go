package training

import (
	"slices"
	"testing"
)

// Record training.pprof with:
//
//	go test -trimpath -bench . -benchtime 20x -memprofilerate 1 -memprofile training.pprof
func BenchmarkTraining(b *testing.B) {
	numbers, words := slices.Repeat([]int{1}, 500), slices.Repeat([]string{"12345"}, 500)
	for b.Loop() {
		Odd(numbers)
		Parse(words)
		table := NewTable("t")
		for _, word := range words {
			table.Add(word)
		}
		table.Text()
		left := 6000
		Lines(func() bool { left--; return left > 0 })
	}
}
