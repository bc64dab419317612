// Package unusual gathers rare shapes. The conformance tests compare each with the compiler.
package unusual

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"math/bits"
	"os"
	"slices"
	"sort"
	"strings"
	"sync"
	"sync/atomic"
	"unsafe"
)

var G any

type T struct {
	a, b int
	mu   sync.Mutex
	f    func()
	n    atomic.Int64
}
type I interface{ M() int }
type A struct{}

func (A) M() int { return 1 }

type E struct{ I }
type P struct{ *A }
type Box[X any] struct{ v X }

func (b Box[X]) Get() X { return b.v }

func (b *Box[X]) M() int { return 0 }

func two() (int, error) { return 1, nil }

func pair() ([]int, int) { return nil, 1 }

//go:noinline
func big(...any) {}

func loopy(n int) int {
l:
	if n > 0 {
		n--
		goto l
	}
	return n
}

func gen[X any](x X) X { return x }

type Fn func() int

func (f Fn) M() int { return f() }

const on = unsafe.Sizeof(uintptr(0)) == 8

func methodValue(t *T) {
	var s []int
	f := t.mu.Lock
	s = append(s, 1)
	f()
	s = append(s, 2)
	G = s
}

func methodExpression(t *T) {
	var s []int
	f := (*sync.Mutex).Lock
	s = append(s, 1)
	f(&t.mu)
	s = append(s, 2)
	G = s
}

func promotedMethods() {
	var i I = E{A{}}
	var s []int
	s = append(s, i.M())
	var j I = P{}
	s = append(s, j.M())
	G = s
}

func methodOfInstance() { var i I = &Box[int]{}; var s []int; s = append(s, i.M()); G = s }

func instanceValue() { g := gen[int]; var s []int; s = append(s, 0); s = append(s, g(1)); G = s }

func instanceMethodValue() {
	g := Box[int]{}.Get
	var s []int
	s = append(s, g())
	h := Box[int].Get
	s = append(s, h(Box[int]{}))
	G = s
}

func appendOfTuple() { s := append(pair()); s = append(s, 1); G = s }

func inSelect(c chan []int) {
	select {
	case s := <-c:
		s = append(s, 1)
		G = s
	default:
		var t []int
		t = append(t, 1)
		G = t
	}
}

func twoSlices(n int) {
	var s, t []int
	for range n {
		s, t = append(s, 1), append(t, len(s))
	}
	G, G = s, t
}

func parenthesized(n int) {
	var s []int
	for range n {
		(s) = append((s), 1)
		s = (append(s, 2))
	}
	G = s
}

func intrinsics(n uint) {
	var s []int
	for range n {
		s = append(s, bits.OnesCount(n), bits.Len(n), min(1, int(n)))
	}
	s = append(s, bits.LeadingZeros(n))
	G = s
}

func decidedCondition(n int) {
	var s []int
	for range n {
		if !on {
			G = s
		}
		if on || n > 0 {
			s = append(s, 1)
		} else {
			G = s
		}
	}
	G = s
}

func parenthesizedCondition(n int) {
	var s []int
	for range n {
		if !on && n > 0 {
			G = s
		}
		s = append(s, 1)
	}
	G = s
}

func constantSwitch(n int) {
	var s []int
	for range n {
		switch on {
		case false:
			G = s
		default:
			s = append(s, 1)
		}
	}
	G = s
}

func deferInLoop(n int) {
	var s []int
	for i := 0; i < n; i++ {
		defer big(i)
		s = append(s, 1)
	}
	G = s
}

func rangeOverKeys(m map[int]int) {
	var s []int
	s = append(s, 1)
	for k := range maps.Keys(m) {
		var t []int
		t = append(t, k)
		G = t
	}
	G = s
}

func literalNotInlined(x []int) {
	sort.Slice(x, func(i, j int) bool {
		var s []int
		for range i {
			s = append(s, j)
		}
		return len(s) > 1
	})
}

func literalInlined(x []int) bool {
	return slices.ContainsFunc(x, func(i int) bool {
		var s []int
		for range i {
			s = append(s, x[0])
		}
		return len(s) > 1
	})
}

func loopingCallee(t *T) { defer t.f(); loopy(3); defer t.f() }

func loopingCalleeInBranch(t *T) {
	if t.a > 0 {
		loopy(3)
	}
	defer t.f()
}

func resultToErrorsAs(t *T) (err error) { defer t.f(); errors.As(err, &err); return }

func resultToScan(t *T) (n int) { defer t.f(); fmt.Sscan("1", &n); return }

func arrayResultWritten(t *T) (b [8]byte) {
	defer t.f()
	copy(b[:], "x")
	os.Stdout.Write(b[:])
	return
}

func builderResult(t *T) (sb strings.Builder) { defer t.f(); sb.WriteString("x"); return }

func resultInOnce(t *T) (n int) { defer t.f(); var o sync.Once; o.Do(func() { n++ }); return }

func returnInRange(t *T, q iter.Seq[int]) int {
	defer t.f()
	for v := range q {
		return v
	}
	return 0
}

func returnInInlinedRange(t *T, x []int) int {
	defer t.f()
	for v := range slices.Values(x) {
		return v
	}
	return 0
}

func resultToAtomic(t *T) (n int32) { defer t.f(); atomic.AddInt32(&n, 1); return }

func hugeResult(t *T) (r [1 << 20]byte) { defer t.f(); return }

func resultToAssignedFunc(t *T) (n int) {
	defer t.f()
	var walk func(*int)
	walk = func(p *int) {
		if *p > 0 {
			walk(p)
		}
	}
	walk(&n)
	return
}

func resultInKeptLiteral(t *T) (n int) { defer t.f(); f := func() *int { return &n }; G = f; return }

func resultAddressInLoop(t *T) (n int) {
	defer t.f()
	for range 2 {
		p := &n
		*p++
	}
	return
}

func deferredBuiltin() { var s []int; defer recover(); s = append(s, 1); G = s }

func newOfValue() {
	s := new([]int)
	*s = append(*s, 1)
	var u []int
	p := new(len(u))
	u = append(u, *p)
	G = u
}

func funcAsInterface() {
	var i I = Fn(func() int { return 1 })
	var s []int
	s = append(s, i.M())
	G = s
}

func appendAsPost(n int) {
	for s := []int{}; len(s) < n; s = append(s, 1) {
		G = 1
	}
}

func leakedLoopSlice(n int) {
	for s := []int{}; len(s) < n; {
		s = append(s, 1)
		G = &s
	}
}

func cleared(n int) {
	if s := make([]int, 0); n > 0 {
		s = append(s, 1)
		clear(s)
		s = append(s, 1)
	}
}

func emptyElements(n int) {
	var s []struct{}
	var z [][0]string
	for range n {
		s = append(s, struct{}{})
		z = append(z, [0]string{})
	}
	G, G = s, z
}

func madeAgain(n int) {
	var s []int
	s = append(s)
	for range n {
		s = make([]int, len(s))
		s = append(s, 1)
	}
	G = s
}

func atomicMethod(t *T) { var s []int64; s = append(s, t.n.Load()); G = s }

func twoResults() { var s []int; v, err := two(); s = append(s, v); G, G = s, err }

func afterPanic(n int) {
	var s []int
	for range n {
		s = append(s, 1)
		panic(1)
		G = s
	}
	G = s
}

func deadCopies(n int) {
	var s []int
	x := s
	x = nil
	for range n {
		s = append(s, 1)
	}
	_, n = x, 1
	G = s
}

func indirectImport(fi os.FileInfo) {
	var s []bool
	s = append(s, fi.Mode().IsRegular())
	s = append(s, fi.ModTime().After(fi.ModTime()))
	s = append(s, fi.ModTime().IsZero())
	s = append(s, fi.Mode().IsDir())
	G = s
}

var V = func() []int {
	var s []int
	for i := range 9 {
		s = append(s, i)
	}
	return s
}()
var W = func() (s []int) {
	for i := range 9 {
		s = append(s, i)
	}
	return s
}()

func inGoLiteral(t *T) {
	go func() {
		var s []int
		for range 9 {
			s = append(s, 1)
		}
		defer big(s)
	}()
}

func unreachableDefer(t *T) {
	for {
	}
	defer t.f()
}

func resultInNestedLiteral(t *T) (n int) { defer func() { go func() { n++ }() }(); return }

func resultKeptByDefer(t *T) (e error) { defer func(p *error) { G = p }(&e); return }

func resultSetByDefer(t *T) (e error) { defer func(p *error) { *p = nil }(&e); return }

func resultAsReceiver(t *T) (a A) { defer t.f(); f := a.M; G = f; return }

func lockedResult(t *T) (m sync.Mutex) { defer t.f(); m.Lock(); return }
