package bench

import "testing"

var (
	result   []int64
	released int
)

func appends(build func(int) []int64) func(*testing.B) {
	return func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			result = build(100)
		}
	}
}

func Benchmark100Appends(b *testing.B) {
	b.Run("NamedResult", appends(NamedResult))
	b.Run("Local", appends(Local))
	b.Run("Preallocated", appends(Preallocated))
}

func defers(run func(int, func())) func(*testing.B) {
	return func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			run(1000, func() { released++ })
		}
	}
}

func Benchmark1000Defers(b *testing.B) {
	b.Run("Heap", defers(HeapDefers))
	b.Run("OpenCoded", defers(OpenCodedDefers))
	b.Run("CleanUpSlice", defers(CleanUpSlice))
}
