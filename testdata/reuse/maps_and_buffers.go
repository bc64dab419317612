package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"iter"
	"maps"
	"math"
	"slices"
	"strings"
)

func counted() any {
	var out []any
	for _, row := range rows {
		m := map[int]int{} // fixed by hot-reuse
		for _, n := range row {
			m[n]++
		}
		out = append(out, len(m), m[100])
	}
	return out
}

// A clone would be as large as the largest map so far.
func mapCloned() any {
	var out []any
	for _, row := range rows {
		m := map[int]int{}
		for _, n := range row {
			m[n]++
		}
		out = append(out, maps.Clone(m))
	}
	return out
}

func hinted() any {
	var out []any
	for _, row := range rows {
		m := make(map[int]bool, 9*len(row)) // fixed by hot-reuse
		for _, n := range row {
			m[n%11] = true
		}
		out = append(out, len(m))
	}
	return out
}

func encoded() any {
	var out []any
	for _, line := range lines {
		var b bytes.Buffer // fixed by hot-reuse
		json.NewEncoder(&b).Encode(line)
		out = append(out, b.String())
	}
	return out
}

func notANumber() any {
	var out []any
	for _, row := range rows {
		m := map[float64]int{} // fixed by hot-reuse
		for range row {
			m[math.NaN()]++
		}
		out = append(out, len(m))
	}
	return out
}

func mapStored() any {
	var out []any
	for _, row := range rows {
		m := map[int]int{}
		for _, n := range row {
			m[n]++
		}
		out = append(out, m)
	}
	return out
}

func mapKeys() any {
	var out []any
	var later []iter.Seq[int]
	for _, row := range rows {
		m := map[int]int{}
		for _, n := range row {
			m[n]++
		}
		later = append(later, maps.Keys(m))
	}
	return append(out, slices.Sorted(later[1]))
}

func mapReplaced() any {
	var out []any
	shared := map[int]int{1: 1}
	for _, row := range rows {
		m := map[int]int{}
		for _, n := range row {
			m[n]++
		}
		out = append(out, len(m))
		m = shared
	}
	return append(out, shared)
}

func mapEmptied() any {
	var out []any
	for _, row := range rows {
		m := map[int]int{}
		for _, n := range row {
			m[n]++
		}
		for k := range m {
			delete(m, k)
		}
		out = append(out, len(m))
	}
	return out
}

func mapWithEntries() any {
	var out []any
	for _, row := range rows {
		m := map[int]int{-1: 1}
		for _, n := range row {
			m[n]++
		}
		out = append(out, len(m))
	}
	return out
}

func buffered() any {
	var out []any
	for _, row := range rows {
		var b bytes.Buffer // fixed by hot-reuse
		for _, n := range row {
			fmt.Fprint(&b, n, ",")
		}
		out = append(out, b.String(), crc32.ChecksumIEEE(b.Bytes()))
	}
	return out
}

func bufferPointer() any {
	var out []any
	for _, row := range rows {
		b := new(bytes.Buffer) // fixed by hot-reuse
		for _, n := range row {
			writeNumber(b, n)
		}
		out = append(out, b.String())
	}
	return out
}

func writeNumber(w io.Writer, n int) { w.Write([]byte{byte(n), 1, 2, 3}) }

func bufferBytes() any {
	var out []any
	for _, row := range rows {
		var b bytes.Buffer
		for _, n := range row {
			fmt.Fprint(&b, n, ",")
		}
		out = append(out, b.Bytes())
	}
	return out
}

func bufferTrimmed() any {
	var out []any
	for _, row := range rows {
		var b bytes.Buffer
		for _, n := range row {
			fmt.Fprint(&b, n, ",")
		}
		out = append(out, bytes.TrimSpace(b.Bytes()))
	}
	return out
}

func bufferCapacity() any {
	var out []any
	for _, row := range rows {
		var b bytes.Buffer
		for _, n := range row {
			fmt.Fprint(&b, n, ",")
		}
		out = append(out, b.Cap())
	}
	return out
}

func bufferNext() any {
	var out []any
	for _, row := range rows {
		var b bytes.Buffer
		for _, n := range row {
			fmt.Fprint(&b, n, ",")
		}
		out = append(out, b.Next(3))
	}
	return out
}

func bufferCopied() any {
	var out []any
	var copies []bytes.Buffer
	for _, row := range rows {
		var b bytes.Buffer
		for _, n := range row {
			fmt.Fprint(&b, n, ",")
		}
		copies = append(copies, b)
	}
	return append(out, copies[1].String())
}

func bufferWrapped() any {
	var out []any
	var readers []io.Reader
	for _, row := range rows {
		var b bytes.Buffer
		for _, n := range row {
			fmt.Fprint(&b, n, ",")
		}
		readers = append(readers, io.LimitReader(&b, 9))
	}
	return append(out, readAll(readers[1]))
}

func readAll(r io.Reader) string {
	var text strings.Builder
	io.Copy(&text, r)
	return text.String()
}

func bufferWrittenTo() any {
	var out []any
	var sink hoard
	for _, row := range rows {
		var b bytes.Buffer
		for _, n := range row {
			fmt.Fprint(&b, n, ",")
		}
		b.WriteTo(&sink)
	}
	return append(out, sink)
}

type hoard [][]byte

func (h *hoard) Write(p []byte) (int, error) {
	*h = append(*h, p)
	return len(p), nil
}

func bufferViewAcrossWrite() any {
	var out []any
	for _, row := range rows {
		var b bytes.Buffer
		for _, n := range row {
			fmt.Fprint(&b, n, ",")
		}
		view := b.Bytes()
		b.Reset()
		b.WriteString(lines[1])
		out = append(out, string(view))
	}
	return out
}

func endless() any {
	var out []string
	queue := make(chan string, len(lines))
	for _, line := range lines {
		queue <- line
	}
	close(queue)
	for line := range queue {
		var b bytes.Buffer // fixed by hot-reuse
		b.WriteString(line)
		b.WriteByte('.')
		out = append(out, b.String())
	}
	return out
}

// It would be too large to keep in every iteration, so a fix would save nothing.
func mapBeyondTheLimit() any {
	total := 0
	for i := range 20 {
		seen := map[int]bool{}
		for j := 0; j*j < 4_000_000+i; j++ {
			seen[j*7] = true
		}
		total += len(seen)
	}
	return total
}

var _ = try(
	mapBeyondTheLimit,
	counted,
	mapCloned,
	hinted,
	encoded,
	notANumber,
	mapStored,
	mapKeys,
	mapReplaced,
	mapEmptied,
	mapWithEntries,
	buffered,
	bufferPointer,
	bufferBytes,
	bufferTrimmed,
	bufferCapacity,
	bufferNext,
	bufferCopied,
	bufferWrapped,
	bufferWrittenTo,
	bufferViewAcrossWrite,
	endless,
)
