// Package sync stands in for the real one: Lock and Unlock are inlined.
package sync

type Mutex struct{ held bool }

func (m *Mutex) Lock() { m.held = true }

func (m *Mutex) Unlock() { m.held = false }
