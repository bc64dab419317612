// These run under the main.go of ../reuse. Most slices stay short, and every tenth grows long.
package main

import "slices"

func length(i int) int {
	if i%10 == 9 {
		return 3 * i
	}
	return i % 5
}

type guardedOwner struct {
	f       []int
	guarded bool
}

//go:noinline
func newGuardedOwner() *guardedOwner {
	return &guardedOwner{f: make([]int, 0, 256)} // fixed by oversized-make
}

func guarded() any {
	var out []any
	for i := range rows {
		o := newGuardedOwner()
		for n := range length(i) {
			o.f = append(o.f, n)
		}
		out = append(out, o.f, o.f == nil)
	}
	return out
}

type spreadOwner struct {
	f      []int
	spread bool
}

//go:noinline
func newSpreadOwner() *spreadOwner {
	return &spreadOwner{f: make([]int, 0, 256)} // fixed by oversized-make
}

func spread() any {
	var out []any
	for i := range rows {
		o := newSpreadOwner()
		for n := range length(i) {
			o.f = append(o.f, rows[1][:n%3]...)
		}
		out = append(out, sum(o.f))
	}
	return out
}

type alsoZeroOwner struct {
	f        []int
	alsoZero bool
}

//go:noinline
func newAlsoZeroOwner() *alsoZeroOwner {
	return &alsoZeroOwner{f: make([]int, 0, 256)} // fixed by oversized-make
}

func alsoZero() any {
	var out []any
	for i := range rows {
		o := newAlsoZeroOwner()
		for n := range length(i) {
			o.f = append(o.f, n)
		}
		out = append(out, sum(o.f), new(alsoZeroOwner).f == nil)
	}
	return out
}

type unusedOwner struct {
	f      []int
	unused bool
}

//go:noinline
func newUnusedOwner() *unusedOwner {
	return &unusedOwner{f: make([]int, 0, 256)} // fixed by oversized-make
}

func unused() any {
	var out []any
	for i := range rows {
		o := newUnusedOwner()
		for n := range length(i) {
			o.unused = n > 0
		}
		out = append(out, len(o.f))
	}
	return out
}

type capacityOwner struct {
	f        []int
	capacity bool
}

//go:noinline
func newCapacityOwner() *capacityOwner {
	return &capacityOwner{f: make([]int, 0, 256)}
}

func capacity() any {
	var out []any
	for i := range rows {
		o := newCapacityOwner()
		for n := range length(i) {
			o.f = append(o.f, n)
		}
		out = append(out, cap(o.f))
	}
	return out
}

type reslicedOwner struct {
	f        []int
	resliced bool
}

//go:noinline
func newReslicedOwner() *reslicedOwner {
	return &reslicedOwner{f: make([]int, 0, 256)}
}

func resliced() any {
	var out []any
	for i := range rows {
		o := newReslicedOwner()
		for n := range length(i) {
			o.f = append(o.f, n)
		}
		out = append(out, sum(o.f[:200]))
	}
	return out
}

type reslicedByCalleeOwner struct {
	f                []int
	reslicedByCallee bool
}

//go:noinline
func newReslicedByCalleeOwner() *reslicedByCalleeOwner {
	return &reslicedByCalleeOwner{f: make([]int, 0, 256)}
}

func reslicedByCallee() any {
	var out []any
	for i := range rows {
		o := newReslicedByCalleeOwner()
		for n := range length(i) {
			o.f = append(o.f, n)
		}
		out = append(out, sum(widen(o.f)))
	}
	return out
}

func widen(s []int) []int { return s[:200] }

type pointerOwner struct {
	f       []int
	pointer bool
}

//go:noinline
func newPointerOwner() *pointerOwner {
	return &pointerOwner{f: make([]int, 0, 256)}
}

func pointer() any {
	var out []any
	for i := range rows {
		o := newPointerOwner()
		o.f = append(o.f, 1)
		first := &o.f[0]
		for n := range length(i) {
			o.f = append(o.f, n)
		}
		*first = 9
		out = append(out, sum(o.f))
	}
	return out
}

type viewOwner struct {
	f    []int
	view bool
}

//go:noinline
func newViewOwner() *viewOwner {
	return &viewOwner{f: make([]int, 0, 256)}
}

func view() any {
	var out []any
	for i := range rows {
		o := newViewOwner()
		o.f = append(o.f, 1)
		view := o.f
		for n := range length(i) {
			o.f = append(o.f, n)
		}
		o.f[0] = 9
		out = append(out, view[0])
	}
	return out
}

type forkedOwner struct {
	f      []int
	forked bool
}

//go:noinline
func newForkedOwner() *forkedOwner {
	return &forkedOwner{f: make([]int, 0, 256)}
}

func forked() any {
	var out []any
	for i := range rows {
		o := newForkedOwner()
		for n := range length(i) {
			o.f = append(o.f, n)
		}
		a, b := append(o.f, rows[1]...), append(o.f, rows[3]...)
		out = append(out, sum(a), sum(b))
	}
	return out
}

type forkedByLibraryOwner struct {
	f               []int
	forkedByLibrary bool
}

//go:noinline
func newForkedByLibraryOwner() *forkedByLibraryOwner {
	return &forkedByLibraryOwner{f: make([]int, 0, 256)}
}

func forkedByLibrary() any {
	var out []any
	for i := range rows {
		o := newForkedByLibraryOwner()
		for n := range length(i) {
			o.f = append(o.f, n)
		}
		a := slices.Insert(o.f, 0, rows[3]...)
		out = append(out, sum(a), sum(o.f))
	}
	return out
}

type copiedOwner struct {
	f      []int
	copied bool
}

//go:noinline
func newCopiedOwner() *copiedOwner {
	return &copiedOwner{f: make([]int, 0, 256)}
}

func copied() any {
	var out []any
	for i := range rows {
		o := newCopiedOwner()
		o.f = append(o.f, 1)
		saved := *o
		for n := range length(i) {
			o.f = append(o.f, n)
		}
		o.f[0] = 9
		out = append(out, saved.f[0])
	}
	return out
}

type rangedOwner struct {
	f      []int
	ranged bool
}

//go:noinline
func newRangedOwner() *rangedOwner {
	return &rangedOwner{f: make([]int, 0, 256)}
}

func ranged() any {
	var out []any
	for i := range rows {
		o := newRangedOwner()
		for n := range length(i) {
			o.f = append(o.f, n)
		}
		for j, n := range o.f {
			o.f = append(o.f, rows[1]...)
			o.f[j+1] = -1
			out = append(out, n)
		}
	}
	return out
}

type helperOwner struct {
	f      []int
	helper bool
}

//go:noinline
func newHelperOwner() *helperOwner {
	return &helperOwner{f: make([]int, 0, 256)}
}

func helper() any {
	var out []any
	for i := range rows {
		o := newHelperOwner()
		for n := range length(i) {
			o.f = append(o.f, n)
		}
		grow(&o.f)
		out = append(out, sum(o.f))
	}
	return out
}

func grow(s *[]int) { *s = (*s)[:len(*s)+99] }

func hinted() any {
	var out []any
	for i := range rows {
		m := make(map[int]int, 500) // fixed by oversized-make
		for n := range length(i) {
			m[n] = i
		}
		out = append(out, m)
	}
	return out
}

func local() any {
	var out []any
	for i := range rows {
		s := make([]string, 0, 128) // fixed by oversized-make
		for n := range length(i) {
			s = append(s, lines[n%3])
		}
		out = append(out, s)
	}
	return out
}

var _ = try(
	guarded,
	spread,
	alsoZero,
	unused,
	capacity,
	resliced,
	reslicedByCallee,
	pointer,
	view,
	forked,
	forkedByLibrary,
	copied,
	ranged,
	helper,
	hinted,
	local,
)
