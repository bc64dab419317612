// Package far is three imports away from the code that calls its methods.
package far

type Level int

func (l Level) ViaFunction() bool { return l&1 != 0 }

func (l Level) ViaInstance() bool { return l&2 != 0 }

func (l Level) ViaInterface() bool { return l&4 != 0 }

func (l Level) InIdleGeneric() bool { return l&8 != 0 }

func (l Level) InUsedGeneric() bool { return l&16 != 0 }

func (l Level) OnlyInMiddle() bool { return l&32 != 0 }

func (l Level) ViaDependency() bool { return l&64 != 0 }

type Anonymous struct{ n int }

func (a Anonymous) Get() int { return a.n }

type Nested struct{ n int }

func (n Nested) Get() int { return n.n }

type Idle struct{ n int }

func (i Idle) Get() int { return i.n }
