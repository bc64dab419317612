package lib

import "example.com/verdicts/lib/mode"

var Current mode.Mode

//go:noinline
func check() bool { return Current.InlinedByLib() }
