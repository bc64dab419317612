// Package middle inlines the methods of far.
package middle

import "example.com/verdicts/lib/far"

var Current far.Level

type (
	Anonymous = far.Anonymous
	Idle      = far.Idle
	Outer     struct{ far.Nested }
)

var Inner far.Nested

func Gets(a Anonymous, i Idle) int { return a.Get() + i.Get() }

func Function() bool { return Current.ViaFunction() }

//go:noinline
func Generic[E any]() bool { return Current.ViaInstance() }

func Others() bool {
	return Current.ViaInterface() && Current.InIdleGeneric() && Current.InUsedGeneric() &&
		Current.OnlyInMiddle() && Current.ViaInstance() && Current.ViaDependency()
}
