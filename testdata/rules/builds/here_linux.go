// Package builds has names that other builds declare otherwise.
package builds

const size = 100

type number = int

type set map[int]bool

var count int

var table [64]int
