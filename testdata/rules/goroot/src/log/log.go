// Package log stands in for the real one: Panicln does not return.
package log

//go:noinline
func Panicln(...any) {}
