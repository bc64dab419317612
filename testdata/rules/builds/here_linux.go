// Package builds has names that other builds declare otherwise.
package builds

const size = 100

var table [64]int
