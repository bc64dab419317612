package main

var _ = add(OneLine, Flat)

func OneLine(n int, in []int) []int { var s []int; note(n); for _, v := range in { if keep(v) { s = append(s, v) } }; return s }

func Flat(n int, in []int) (s []int, err error) {
for i, v := range tail(in) { if v == 13 { return nil, unlucky(i) }
if keep(v) { s = append(s, v) } }; return }
