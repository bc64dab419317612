package shapes

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

var (
	kept any
	data = make([]byte, 50000)
	ints = make([]int, 500)
)

func times(n int) func() bool {
	return func() bool { n--; return n >= 0 }
}

func BenchmarkPointers(b *testing.B) {
	for range b.N {
		kept = Pointers(times(300))
	}
}

func BenchmarkCopies(b *testing.B) {
	for range b.N {
		for n := 100; n < 5000; n += 250 {
			blob := new(Blob)
			blob.Set(data[:n])
			kept = blob
			kept = Copied(data[:n])
		}
	}
}

func BenchmarkTwice(b *testing.B) {
	for range b.N {
		kept = Twice(data[:4096])
	}
}

func BenchmarkPrint(b *testing.B) {
	for range b.N {
		kept = Print(1500)
	}
}

func BenchmarkLibraries(b *testing.B) {
	for range b.N {
		kept = Keys(slices.Values(ints))
		kept = Sorted(slices.Values(ints))
		kept = Read(bytes.NewReader(data))
	}
}

func BenchmarkPairs(b *testing.B) {
	for i := range b.N {
		kept = Pairs(times(3000 + 50*i))
	}
}

func BenchmarkPrepend(b *testing.B) {
	for range b.N {
		kept = Prepend(times(1500))
	}
}

func BenchmarkTrackLong(b *testing.B) {
	for range 20 * b.N {
		kept = Track(60)
	}
}

func BenchmarkTrackShort(b *testing.B) {
	for range b.N {
		kept = Track(1)
	}
}

func BenchmarkGather(b *testing.B) {
	for range b.N {
		kept = Gather(times(500))
	}
}

func BenchmarkChecked(b *testing.B) {
	for range b.N {
		kept = Checked(times(300))
	}
}

func BenchmarkLex(b *testing.B) {
	text := strings.Repeat("abcde", 60)
	for i := range b.N {
		kept = Lex(text[i%5:])
	}
}

func BenchmarkWindow(b *testing.B) {
	text := strings.Repeat("abcde", 60) + strings.Repeat("-", 290)
	for i := range b.N {
		kept = Window(text[i%5:])
	}
}
