// Package rules holds a fixture for each rule. A finding of the default report is expected by a
// "want" comment with its level, its rule and a pattern for its message, and one that only --all
// shows by a "want all" comment. Any other finding fails the test.
package rules

var sink any

func double(x int) int { return 2 * x }

//go:noinline
func keep(x int) bool { return x%3 != 0 }

//go:noinline
func consume([]int) {}

//go:noinline
func borrowed() []int { return nil }
