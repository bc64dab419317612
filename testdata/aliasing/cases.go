package main

import "unsafe"

// Each function appends to a full slice. Those with a want comment go wrong if its array is freed.

func copied(n int) {
	cur := make([]int64, n)
	cur, other = append(cur, 7), cur // want freed-while-aliased
	sink = cur
}

func resliced(n int) {
	cur := make([]int64, n)
	cur, other = append(cur, 7), cur[:1] // want freed-while-aliased
	sink = cur
}

func redeclared(n int) {
	cur := make([]int64, n)
	cur, prev := append(cur, 7), cur // want freed-while-aliased
	other = prev
	sink = cur
}

func boxed(n int) {
	cur := make([]int64, n)
	cur, boxes[0] = append(cur, 7), cur // want freed-while-aliased
	other = boxes[0].([]int64)
	sink = cur
}

func elementAddress(n int) {
	cur := make([]int64, n)
	var p *int64
	cur, p = append(cur, 7), &cur[0] // want freed-while-aliased
	other = unsafe.Slice(p, 1)
	sink = cur
}

func elementRead(n int) {
	cur := make([]int64, n)
	cur, x = append(cur, 7), cur[0] // want freed-while-aliased
	sink = cur
}

func elementReadAfterACall(n int) {
	cur := make([]int64, n)
	cur, x = append(cur, 7), fill(n)[1]+cur[1] // want freed-while-aliased
	sink = cur
}

func elementWritten(n int) {
	cur := make([]int64, n)
	cur, cur[0], other = append(cur, 7), 5, fill(n) // want freed-while-aliased
	sink = cur
}

func elementAsAnIndex(n int) {
	cur := make([]int64, n)
	seen := map[int64]bool{}
	cur, seen[cur[0]] = append(cur, 7), true // want freed-while-aliased
	flag = seen[0]
	sink = cur
}

func passedInAnIndex(n int) {
	cur := make([]int64, n)
	cur, x = append(cur, 7), keep(cur)[0] // want freed-while-aliased
	sink = cur
}

func passedInALength(n int) {
	cur := make([]int64, n)
	cur, x = append(cur, 7), int64(len(keep(cur))) // want freed-while-aliased
	sink = cur
}

func passedInATarget(n int) {
	cur := make([]int64, n)
	cur, table[len(keep(cur))&1] = append(cur, 7), 1 // want freed-while-aliased
	sink = cur
}

func passedInANilTest(n int) {
	cur := make([]int64, n)
	cur, flag = append(cur, 7), keep(cur) == nil // want freed-while-aliased
	sink = cur
}

func passedInlined(n int) {
	cur := make([]int64, n)
	cur, x = append(cur, 7), first(cur) // want freed-while-aliased
	sink = cur
}

func passedByAddress(n int) {
	cur := make([]int64, n)
	cur, x = append(cur, 7), keepAt(&cur) // want freed-while-aliased
	sink = cur
}

func capturedAndCalled(n int) {
	cur := make([]int64, n)
	cur, x = append(cur, 7), call(func() int64 { return cur[0] }) // want freed-while-aliased
	sink = cur
}

func convertedToAnArray(n int) {
	cur := make([]int64, n)
	var array [1]int64
	cur, array = append(cur, 7), [1]int64(cur) // want freed-while-aliased
	x = array[0]
	sink = cur
}

func copiedByCopy(n int) {
	cur := make([]int64, n)
	cur, x = append(cur, 7), int64(copy(other, cur)) // want freed-while-aliased
	sink = cur
}

func appendedToAgain(n int) {
	cur := make([]int64, n)
	cur, other = append(cur, 7), append(cur, 8) // want freed-while-aliased
	sink = cur
}

func inALaterSelectCase(n int) {
	cur := make([]int64, n)
	select {
	default:
		cur = append(cur, 7) // want freed-while-aliased
	case never <- keep(cur):
	}
	sink = cur
}

func inACaseAfterDefault(n int) {
	cur := make([]int64, n)
	switch {
	default:
		cur = append(cur, 7) // want freed-while-aliased
	case keep(cur) == nil:
	}
	sink = cur
}

func inACaseAfterFallingThrough(n int) {
	cur := make([]int64, n)
	switch {
	default:
		fallthrough
	case n < 0:
		cur = append(cur, 7) // want freed-while-aliased
	case keep(cur) == nil:
	}
	sink = cur
}

func inAnInlinedLiteral(n int) {
	cur := make([]int64, n)
	func() { cur, other = append(cur, 7), cur }() // want freed-while-aliased
	sink = cur
}

func copiedFirst(n int) {
	cur := make([]int64, n)
	other, cur = cur, append(cur, 7)
	sink = cur
}

func inALoop(n int) {
	cur := make([]int64, n)
	for range 1 {
		cur, other = append(cur, 7), cur
	}
	sink = cur
}

func measured(n int) {
	cur := make([]int64, n)
	cur, x = append(cur, 7), int64(len(cur)+cap(cur[1:]))
	sink = cur
}

func measuredInATarget(n int) {
	cur := make([]int64, n)
	cur, table[len(cur)&1] = append(cur, 7), 1
	sink = cur
}

func comparedWithNil(n int) {
	cur := make([]int64, n)
	cur, flag = append(cur, 7), cur == nil || nil != cur[1:]
	sink = cur
}

func discarded(n int) {
	cur := make([]int64, n)
	cur, _, _ = append(cur, 7), cur[1:], cur[0]
	sink = cur
}

func overwritten(n int) {
	cur := make([]int64, n)
	cur, cur = append(cur, 7), fill(n)
	sink = cur
}

func addressKept(n int) {
	cur := make([]int64, n)
	var p *[]int64
	cur, p = append(cur, 7), &cur
	other = *p
	sink = cur
}

func capturedAndKept(n int) {
	cur := make([]int64, n)
	cur, later = append(cur, 7), func() int64 { return cur[0] }
	x = later()
	sink = cur
}

func notSent(n int) {
	cur := make([]int64, n)
	select {
	default:
		cur = append(cur, 7)
	case never <- cur:
	}
	sink = cur
}

func readInACaseAfterDefault(n int) {
	cur := make([]int64, n)
	switch {
	default:
		cur = append(cur, 7)
	case cur[0] < 0:
	}
	sink = cur
}

func inACaseNotReached(n int) {
	cur := make([]int64, n)
	switch {
	case n > 0:
		cur = append(cur, 7)
	case keep(cur) == nil:
	}
	sink = cur
}

func named(n int) (cur, prev []int64) {
	cur = make([]int64, n)
	cur, prev = append(cur, 7), cur // want freed-while-aliased
	return
}

func returned(n int) (cur, prev []int64) {
	cur = make([]int64, n)
	return append(cur, 7), cur // want freed-while-aliased
}

func given(cur []int64) {
	cur, other = append(cur, 7), cur // want freed-while-aliased
	sink = cur
}

//go:noinline
func neverInlined(n int) (cur, prev []int64) {
	cur = make([]int64, n)
	return append(cur, 7), cur
}
