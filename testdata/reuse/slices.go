package main

import (
	"fmt"
	"iter"
	"slices"
	"sort"
	"unsafe"
)

func read() any {
	var out []any
	for _, row := range rows {
		var s []int // fixed by hot-reuse
		for _, n := range row {
			s = append(s, n)
		}
		out = append(out, sum(s))
	}
	return out
}

func sorted() any {
	var out []any
	for _, row := range rows {
		var s []int // fixed by hot-reuse
		for _, n := range row {
			s = append(s, n)
		}
		sort.Slice(s, func(i, j int) bool { return s[i] > s[j] })
		out = append(out, fmt.Sprint(s))
	}
	return out
}

func threaded() any {
	var out []any
	for _, row := range rows {
		var s []int // fixed by hot-reuse
		for _, n := range row {
			s = twice(s, n)
		}
		out = append(out, sum(s))
	}
	return out
}

func twice(s []int, n int) []int {
	if n%7 == 0 {
		return s
	}
	return append(s, n, n)
}

func popped() any {
	var out []any
	for _, row := range rows {
		var s []int // fixed by hot-reuse
		for _, n := range row {
			s = append(s, n)
		}
		for len(s) > 3 {
			out = append(out, s[len(s)-1])
			s = s[:len(s)-1]
		}
	}
	return out
}

func zeroed() any {
	var out []any
	for _, row := range rows {
		s := make([]int, len(row)+1) // fixed by hot-reuse
		for i := 0; i < len(row); i += 3 {
			s[i] += row[i]
		}
		out = append(out, sum(s))
	}
	return out
}

func sized() any {
	var out []any
	for _, row := range rows {
		s := make([]int, 0, len(row)) // fixed by hot-reuse
		for _, n := range row {
			s = append(s, n)
		}
		out = append(out, sum(s))
	}
	return out
}

func negativeRoom() any {
	var out []any
	room := 90
	for _, row := range rows {
		s := make([]int, 0, room) // fixed by hot-reuse
		s = append(s, row...)
		room -= 3
		out = append(out, sum(s))
	}
	return out
}

func cloned() any {
	var out []any
	for _, row := range rows {
		s := []int{} // fixed by hot-reuse
		for _, n := range row {
			s = append(s, n)
		}
		out = append(out, slices.Clone(s))
	}
	return out
}

func viewed() any {
	var out []any
	for _, row := range rows {
		var s []int // fixed by hot-reuse
		for _, n := range row {
			s = append(s, n)
		}
		if len(s) > 0 {
			rest := s[1:]
			out = append(out, sum(rest))
		}
	}
	return out
}

func pointers() any {
	var out []any
	for _, row := range rows {
		var s []*int // fixed by hot-reuse
		for i := range row {
			s = append(s, &row[i])
		}
		for _, p := range s {
			out = append(out, *p)
		}
	}
	return out
}

func hidesOuter() any {
	var out []any
	s := []int{1, 2}
	for _, row := range rows {
		var s []int // fixed by hot-reuse
		for _, n := range row {
			s = append(s, n)
		}
		out = append(out, sum(s))
	}
	return append(out, s)
}

func stored() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		out = append(out, s)
	}
	return out
}

func storedPart() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		if len(s) > 0 {
			out = append(out, s[1:])
		}
	}
	return out
}

func previous() any {
	var out []any
	var last []int
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		out = append(out, sum(last))
		last = s
	}
	return out
}

func deferred() any {
	var out []any
	out = append(out, 0)
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		defer func() { out[0] = sum(s) + out[0].(int) }()
	}
	return out
}

func deferredArgument() any {
	var out []any
	out = append(out, 0)
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		defer note(&out[0], s)
	}
	return out
}

func note(to *any, s []int) { *to = (*to).(int) + sum(s) }

func inGoroutine() any {
	var out []any
	start, sums := make(chan bool), make(chan int)
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		go func(s []int) { <-start; sums <- sum(s) }(s)
	}
	return append(out, collect(start, sums))
}

func collect(start chan bool, sums chan int) (total int) {
	close(start)
	for range rows {
		total += <-sums
	}
	return total
}

func sent() any {
	var out []any
	queue := make(chan []int, len(rows))

	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		queue <- s
	}
	return append(out, <-queue, <-queue, <-queue)
}

func keptByCallee() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		keep(s)
	}
	return append(out, kept)
}

var kept [][]int

func keep(s []int) { pass(1, s) }

func pass(_ int, all ...[]int) { kept = append(kept, all...) }

func handedBack() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		out = append(out, same(s, 2))
	}
	return out
}

func same(s []int, depth int) []int {
	if depth > 0 {
		t := same(s, depth-1)
		return t
	}
	return s
}

func handedBackByName() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		out = append(out, named(s))
	}
	return out
}

func named(s []int) (result []int) {
	result = s
	return
}

func handedBackGenerically() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		out = append(out, identity(s))
	}
	return out
}

func identity[T any](value T) T { return value }

func keptByFunctionValue() any {
	var out []any
	visit := func(s []int) { out = append(out, s) }
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		visit(s)
	}
	return out
}

func keptBySortInterface() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		sort.Sort(spy(s))
	}
	return append(out, spied)
}

type spy []int

var spied []spy

func (s spy) Len() int           { spied = append(spied, s); return len(s) }
func (s spy) Less(i, j int) bool { return s[i] < s[j] }
func (s spy) Swap(i, j int)      { s[i], s[j] = s[j], s[i] }

func keptByIterator() any {
	var out []any
	var later []iter.Seq[int]
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		later = append(later, slices.Values(s))
	}
	return append(out, slices.Collect(later[1]))
}

func keptByMethodValue() any {
	var out []any
	var later []func() int
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		later = append(later, list(s).sum)
	}
	return append(out, later[1]())
}

type list []int

func (l list) sum() int { return sum(l) }

func keptByPanic() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		func() {
			defer func() { out = append(out, recover()) }()
			panic(s)
		}()
	}
	return out
}

func elementAddress() any {
	var out []any
	var firsts []*int
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		if len(s) > 0 {
			firsts = append(firsts, &s[0])
		}
	}
	return append(out, *firsts[0])
}

func arrayPointer() any {
	var out []any
	var pairs []*[2]int
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		if len(s) > 1 {
			pairs = append(pairs, (*[2]int)(s))
		}
	}
	return append(out, *pairs[0])
}

func capacity() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		out = append(out, cap(s))
	}
	return out
}

func comparedWithNil() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row[:len(row)/8*8] {
			s = append(s, n)
		}
		out = append(out, s == nil)
	}
	return out
}

func nilCloned() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row[:len(row)/8*8] {
			s = append(s, n)
		}
		out = append(out, slices.Clone(s))
	}
	return out
}

func nilPrinted() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row[:len(row)/8*8] {
			s = append(s, n)
		}
		out = append(out, fmt.Sprintf("%#v", s))
	}
	return out
}

func setToNil() any {
	var out []any
	for _, row := range rows {
		s := []int{}
		for _, n := range row[:len(row)/8*8] {
			s = append(s, n)
		}
		if len(row)%5 == 0 {
			s = nil
		}
		out = append(out, slices.Clone(s))
	}
	return out
}

func beyondLength() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		if len(s)%8 == 5 {
			out = append(out, sum(s[:len(s)+1]))
		}
	}
	return out
}

func lengthTestedEarlier() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		if len(s) > 20 {
			s = s[:len(s)-9]
			out = append(out, sum(s[:20]))
		}
	}
	return out
}

func forked() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		a, b := append(s, 1), append(s, 2)
		out = append(out, sum(a), sum(b))
	}
	return out
}

func viewAcrossAppend() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		view := s
		s = append(s, 1, 2, 3, 4, 5)
		s[0] = -1
		out = append(out, sum(view))
	}
	return out
}

func grownInRange() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		for i, n := range s {
			s = append(s, n)
			s[i+1] = -1
			out = append(out, n)
		}
	}
	return out
}

func insertedInPlace() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		if len(s) > 2 {
			s = append(append(s[:1], 7, 8), s[1:]...)
		}
		out = append(out, sum(s))
	}
	return out
}

func foreign() any {
	var out []any
	shared := make([]int, 99)
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		if len(row)%3 == 0 {
			s = shared
		}
		out = append(out, sum(s))
	}
	return append(out, shared)
}

func foreignFromCallee() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		s = pick(s)
		out = append(out, sum(s))
	}
	return append(out, table)
}

var table = make([]int, 99)

func pick(s []int) []int {
	if len(s)%3 == 0 {
		return table
	}
	return s
}

func threadedAndKept() any {
	var out []any
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		s = logged(s)
	}
	return append(out, history)
}

var history [][]int

func logged(s []int) []int {
	history = append(history, s)
	return append(s, 1)
}

func addressTaken() any {
	var out []any
	var slots []*[]int
	for _, row := range rows {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		slots = append(slots, &s)
	}
	return append(out, *slots[1])
}

func twoLoops() any {
	total := 0
	for _, row := range rows {
		var s []int // fixed by hot-reuse
		for _, n := range row {
			s = append(s, n)
		}
		total += sum(s)
	}

	total++

outer:
	for _, row := range rows {
		for round := range 2 {
			var s []int // fixed by hot-reuse
			for _, n := range row {
				s = append(s, n+round)
			}
			if len(s) == 13 {
				continue outer
			}
			total += sum(s)
		}
	}
	return total
}

func recursive() any {
	return descend(3)
}

func descend(depth int) (total int) {
	for i := 0; i < 3 && depth > 0; i++ {
		var s []int // fixed by hot-reuse
		for _, n := range rows[i+depth] {
			s = append(s, n)
		}
		total += descend(depth-1) + sum(s)
	}
	return total
}

func overIterator() any {
	total := 0
	for row := range slices.Values(rows) {
		var s []int
		for _, n := range row {
			s = append(s, n)
		}
		total += sum(s)
	}
	return total
}

func copiedText() any {
	var out []string
	for _, line := range lines {
		b := []byte(line) // fixed by hot-reuse
		slices.Reverse(b)
		out = append(out, string(b))
	}
	return out
}

func unsafeString() any {
	var out []string
	for _, line := range lines {
		b := []byte(line + ".")
		out = append(out, unsafe.String(unsafe.SliceData(b), len(b)))
	}
	return out
}

var _ = try(
	read,
	sorted,
	threaded,
	popped,
	zeroed,
	sized,
	negativeRoom,
	cloned,
	viewed,
	pointers,
	hidesOuter,
	stored,
	storedPart,
	previous,
	deferred,
	deferredArgument,
	inGoroutine,
	sent,
	keptByCallee,
	handedBack,
	handedBackByName,
	handedBackGenerically,
	keptByFunctionValue,
	keptBySortInterface,
	keptByIterator,
	keptByMethodValue,
	keptByPanic,
	elementAddress,
	arrayPointer,
	capacity,
	comparedWithNil,
	nilCloned,
	nilPrinted,
	setToNil,
	beyondLength,
	lengthTestedEarlier,
	forked,
	viewAcrossAppend,
	grownInRange,
	insertedInPlace,
	foreign,
	foreignFromCallee,
	threadedAndKept,
	addressTaken,
	twoLoops,
	recursive,
	overIterator,
	copiedText,
	unsafeString,
)
