// Package strings stands in for the real one: Split is inlined.
package strings

func Split(text, separator string) []string { return pieces(text, separator) }

//go:noinline
func pieces(string, string) []string { return nil }
