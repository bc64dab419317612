// Probe prints how many allocations it takes to build a slice that the
// compiler can prove unaliased, and then one that it cannot.
package main

import "runtime"

var (
	kept   []int64
	length = 100
)

//go:noinline
func proved() {
	var s []int64
	for i := range length {
		s = append(s, int64(i))
	}
	kept = s
}

//go:noinline
func aliased() {
	var s []int64
	for i := range length {
		s = append(s, int64(i))
		s[0]++
	}
	kept = s
}

func allocations(build func()) uint64 {
	const runs = 200
	var before, after runtime.MemStats
	build()
	runtime.ReadMemStats(&before)
	for range runs {
		build()
	}
	runtime.ReadMemStats(&after)
	return (after.Mallocs - before.Mallocs) / runs
}

func main() {
	runtime.GOMAXPROCS(1)
	println("allocations", allocations(proved), allocations(aliased))
}
