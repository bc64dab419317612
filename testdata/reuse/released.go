package main

import (
	"os"
	"runtime"
)

type longLived struct {
	numbers []int
	counts  map[int]int
	blocks  []*[]byte
}

func (o *longLived) fill(n, blockSize int) {
	o.numbers = []int{}      // fixed by hot-reuse
	o.counts = map[int]int{} // fixed by hot-reuse
	o.blocks = []*[]byte{}   // fixed by hot-reuse
	for i := range n {
		o.numbers = append(o.numbers, i)
		o.counts[i]++
	}
	for range min(n, 40) {
		block := make([]byte, blockSize)
		o.blocks = append(o.blocks, &block)
	}
}

func liveBytes() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// A huge use, which the profiled run leaves out, must not stay in memory after a small one.
func releasesHugeUse() any {
	o := &longLived{}
	for _, row := range rows {
		o.fill(len(row), 1)
	}
	before := liveBytes()
	if len(os.Args) == 1 {
		runtime.MemProfileRate = 0
		o.fill(1<<18, 1<<16)
	}
	o.fill(1, 1)
	released := liveBytes() < before+1<<20
	runtime.KeepAlive(o)
	return released
}

var _ = try(releasesHugeUse)
