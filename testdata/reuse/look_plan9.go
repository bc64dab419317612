package main

var stash [][]int

func look(s []int) int { stash = append(stash, s); return len(s) }

func (p *plat) leak() map[int]int { return p.pm }
