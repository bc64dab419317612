package lib

import "sync"

type Open struct{ m map[int]int }

func (o *Open) Fill(row []int) int {
	o.m = map[int]int{}
	for _, n := range row {
		o.m[n]++
	}
	return len(o.m)
}
func (o *Open) Len() int { return len(o.m) }

type Locked struct {
	mu sync.Mutex
	lm map[int]int
}

func (o *Locked) Fill(row []int) int {
	o.lm = map[int]int{}
	for _, n := range row {
		o.lm[n]++
	}
	return len(o.lm)
}
func (o *Locked) Len() int { return len(o.lm) }

type hidden struct{ hm map[int]int }

var Default = &hidden{}

func (o *hidden) Fill(row []int) int {
	o.hm = map[int]int{}
	for _, n := range row {
		o.hm[n]++
	}
	return len(o.hm)
}
func (o *hidden) Len() int { return len(o.hm) }

type Safe struct {
	mu sync.Mutex
	sm map[int]int
}

func (o *Safe) Fill(row []int) int {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.sm = map[int]int{} // fixed by hot-reuse
	for _, n := range row {
		o.sm[n]++
	}
	return len(o.sm)
}
