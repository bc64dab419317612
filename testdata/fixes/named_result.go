package main

import "sync"

var _ = add(Kept, Parted, EarlyExit, StartsEmpty, UnderLock, NameTaken, Aligned)

// Kept returns nil if it keeps nothing.
//
//go:noinline
func Kept(n int, in []int) (kept []int) {
	for _, v := range in {
		if keep(v) {
			kept = append(kept, v)
		}
	}
	return
}

//go:noinline
func Parted(n int, in []int) (low, high []int, count int) {
	for _, v := range in {
		count++
		if v < 20 {
			low = append(low, v) // small ones
		} else {
			high = append(high, v) //nolint:all // large ones
		}
	}
	return
}

//go:noinline
func EarlyExit(n int, in []int) (out []int, ok bool) {
	if note(n) == 1 {
		return
	}
	if n == 9 {
		return out, true
	}

	// Collect them.
	for _, v := range in {
		if keep(v) {
			out = append(out, v)
		}
	}
	if len(out) > 50 {
		return out[:50], false
	}
	return
}

//go:noinline
func StartsEmpty(n int, in []int) (out []int) {
	out = []int{}
	note(n)
	for _, v := range in {
		if keep(v) {
			out = append(out, v)
		}
	}
	return out
}

var mu sync.Mutex

//go:noinline
func UnderLock(n int, in []int) (out []int) {
	mu.Lock()
	defer mu.Unlock()
	for _, v := range in {
		if keep(v) {
			out = append(out, v)
		}
	}
	return
}

//go:noinline
func NameTaken(outBuf int, in []int) (out []int) {
	for _, v := range in {
		if keep(v) {
			out := v + outBuf
			trace += out
			continue
		}
		out = append(out, v)
	}
	return struct{ out []int }{out: out}.out
}

//go:noinline
func Aligned(n int, in []int) (größen []int) {
	for _, v := range in {
		if keep(v) {
			größen = append(größen, v) // first
			trace++                    // second
		}
	}
	return // done
}
