// Package near passes on the bodies of far that it inlines, without importing it.
package near

import (
	"example.com/dependency"
	"example.com/verdicts/lib/middle"
)

var (
	Current   = middle.Current
	Inner     = middle.Inner
	Anonymous middle.Anonymous
	Idle      middle.Idle
)

var _ = struct{ middle.Anonymous }{}

type outermost struct{ middle.Outer }

type neverInstantiated[E any] struct{ middle.Idle }

func use() bool {
	var tester interface{ ViaInterface() bool } = Current
	return middle.Function() && middle.Generic[int]() && tester.ViaInterface() && used[int]()
}

func lend() bool { return dependency.Test(Current) }

func idle[E any]() bool { return Current.InIdleGeneric() }

//go:noinline
func used[E any]() bool { return Current.InUsedGeneric() }
