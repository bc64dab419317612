//go:build !plan9

package main

func look(s []int) int { return len(s) }
