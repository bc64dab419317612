// Package fmt stands in for the real one: Errorf is inlined.
package fmt

func Errorf(format string, operands ...any) error { return describe(format, operands) }

//go:noinline
func describe(string, []any) error { return nil }
