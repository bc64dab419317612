package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"slices"
	"sort"
	"strconv"
	"strings"
	"sync/atomic"

	"example.com/reuse/lib"
)

func copiedByImporter() any {
	var out []any
	o, l, s := &lib.Open{}, &lib.Locked{}, &lib.Safe{}
	for _, r := range rows {
		o.Fill(r)
		l.Fill(r)
		lib.Default.Fill(r)
		s.Fill(r)
		a, b, c := *o, *l, *lib.Default
		o.Fill(nil)
		l.Fill(nil)
		lib.Default.Fill(nil)
		out = append(out, a.Len(), b.Len(), c.Len())
	}
	return out
}

func keptOnAnotherPlatform() any {
	t := 0
	for _, r := range rows {
		var s []int
		for _, n := range r {
			s = append(s, n)
		}
		t += look(s)
	}
	return t
}

type plat struct{ pm map[int]int }
type tested struct{ tm map[int]int }

func (p *plat) fill(r []int) {
	p.pm = map[int]int{}
	for _, n := range r {
		p.pm[n]++
	}
}
func (p *tested) fill(r []int) {
	p.tm = map[int]int{}
	for _, n := range r {
		p.tm[n]++
	}
}
func heldByOtherBuilds() any {
	p, q := &plat{}, &tested{}
	for _, r := range rows {
		p.fill(r)
		q.fill(r)
	}
	return len(p.pm) + len(q.tm)
}

func clearIsShadowed() any {
	clear := func(m map[int]int) {}
	t := 0
	for _, r := range rows {
		m := map[int]int{} // fixed by hot-reuse
		for _, n := range r {
			m[n]++
		}
		t += len(m)
	}
	clear(nil)
	return t
}

func localType() any {
	t := 0
	for _, r := range rows {
		type item struct{ n int }
		var s []item
		for _, n := range r {
			s = append(s, item{n})
		}
		t += len(s)
	}
	return t
}

func gen[T comparable](all [][]T) (t int) {
	for _, r := range all {
		var s []T         // fixed by hot-reuse
		m := map[T]bool{} // fixed by hot-reuse
		for _, n := range r {
			s = append(s, n)
			m[n] = true
		}
		t += len(s) + len(m)
	}
	return
}
func generic() any { return gen(rows) }

func withGoto() any {
	t := 0
	for _, r := range rows {
		again := true
	retry:
		var s []int
		for _, n := range r {
			s = append(s, n)
		}
		t += sum(s)
		if again {
			again = false
			goto retry
		}
	}
	return t
}

func keptBySortCallback() any {
	var out []any
	for _, r := range rows {
		var s []int
		for _, n := range r {
			s = append(s, n)
		}
		sort.Slice(s, func(i, j int) bool {
			if i == 1 {
				out = append(out, s)
			}
			return s[i] < s[j]
		})
	}
	return out
}

func keptByNestedLiteral() any {
	var fs []func() int
	for _, r := range rows {
		var s []int
		for _, n := range r {
			s = append(s, n)
		}
		slices.ContainsFunc(r, func(int) bool { fs = append(fs, func() int { return sum(s) }); return true })
	}
	return fs[1]()
}

func keptByGoroutineInCallback() any {
	ch := make(chan int, 99)
	start := make(chan int)
	for _, r := range rows {
		var s []int
		for _, n := range r {
			s = append(s, n)
		}
		sort.Search(1, func(int) bool { go func(s []int) { <-start; ch <- sum(s) }(s); return true })
	}
	close(start)
	t := 0
	for range rows {
		t += <-ch
	}
	return t
}

type cell struct{ a [4]int }

func (c *cell) self() *cell { return c }
func partsOfElements() any {
	var out [][]int
	var cs []*cell
	for _, r := range rows {
		var s []cell
		for _, n := range r {
			s = append(s, cell{[4]int{n}})
		}
		if len(s) > 0 {
			out = append(out, s[0].a[:])
		}
		var u []cell
		for _, n := range r {
			u = append(u, cell{[4]int{n}})
		}
		if len(u) > 0 {
			cs = append(cs, u[0].self())
		}
	}
	return []any{out, *cs[0]}
}

type bag []int

func (b *bag) add(n int) { *b = append(*b, n); last = *b }

var last bag

func pointerReceiver() any {
	var out []any
	for _, r := range rows {
		var b bag
		for _, n := range r {
			b.add(n)
		}
		out = append(out, last)
	}
	return out
}

func keptByLibraries() any {
	var ctxs []context.Context
	var v atomic.Value
	var errs []error
	for i, r := range rows {
		var s []int
		for _, n := range r {
			s = append(s, n)
		}
		ctxs = append(ctxs, context.WithValue(context.Background(), 1, s))
		var u []int
		for _, n := range r {
			u = append(u, n)
		}
		if i == 1 {
			v.Store(u)
		}
		var w []int
		for _, n := range r {
			w = append(w, n)
		}
		errs = append(errs, fmt.Errorf("%v", w))
	}
	return []any{ctxs[1].Value(1), v.Load(), errs[1].Error()}
}

func libraryResults() any {
	var out []any
	for _, l := range lines {
		var a, z []byte
		z = append(z, l...)
		a = append(a, z...)
		var b []byte
		b = append(b, l...)
		out = append(out, bytes.Fields(b))
		var c []byte
		c = append(c, l...)
		x, _, _ := bytes.Cut(c, []byte(","))
		out = append(out, x)
		var d []byte
		d = append(d, l...)
		out = append(out, slices.Compact(d))
		var e []byte
		e = append(e, l...)
		out = append(out, strconv.AppendInt(e, 1, 10), len(a))
		var f []byte
		f = append(f, l...)
		out = append(out, bytes.Map(func(r rune) rune { return r }, f), bytes.TrimPrefix(f, nil))
		var g []byte
		g = append(g, l...)
		out = append(out, slices.Max(append(g, 0)), slices.Clip(g))
	}
	return out
}

func dropFirst(s []int) []int {
	if len(s) > 0 {
		s = s[1:]
	}
	return s
}
func swap(a, b []int) ([]int, []int) { return b, a }
func swapped() any {
	var out []any
	keep := []int{1, 2, 3}
	for _, r := range rows {
		var s []int
		for _, n := range r {
			s = append(s, n)
		}
		s, keep = swap(s, keep)
		out = append(out, sum(s), sum(keep))
		var q []int // fixed by hot-reuse
		for _, n := range r {
			q = append(q, n)
		}
		q = dropFirst(q)
		out = append(out, sum(q))
	}
	return out
}

func cutPointers() any {
	var out []any
	for _, r := range rows {
		s := make([]*int, len(r)) // fixed by hot-reuse
		for i := range r {
			if i%2 == len(r)%2 {
				s[i] = &r[i]
			}
		}
		if len(s) > 4 {
			s = s[:len(s)-3]
		}
		for _, p := range s {
			out = append(out, p == nil)
		}
	}
	return out
}

func inClauses() any {
	t := 0
	for i, r := range rows {
		switch {
		case i%2 == 0:
			var s []int // fixed by hot-reuse
			for _, n := range r {
				s = append(s, n)
			}
			t += sum(s)
			fallthrough
		default:
			var s []int // fixed by hot-reuse
			for _, n := range r {
				s = append(s, n+1)
			}
			t += sum(s)
		}
	}
	return t
}

var leaked []io.Writer

func emit(w io.Writer, l string) {
	if b, ok := w.(*bytes.Buffer); ok {
		leaked = append(leaked, b)
	}
	io.WriteString(w, l)
}
func assertedWriter() any {
	for _, l := range lines {
		var b bytes.Buffer
		emit(&b, l)
	}
	return leaked[1].(*bytes.Buffer).String()
}

func builderAfterPanic() (out any) {
	var b strings.Builder
	defer func() { recover(); out = b.String() }()
	b.WriteString(lines[1])
	b.WriteString(lines[3])
	b.WriteString(lines[len(lines)])
	return
}

type rd struct{ *strings.Reader }

func (r rd) Len() int { return 1 << 40 }
func readLength(r io.Reader) int {
	b, _ := io.ReadAll(r) // fixed by known-size
	return len(b)
}
func lyingReader() any {
	t := strings.Repeat("x", 9999)
	return []int{readLength(strings.NewReader(t)), readLength(rd{strings.NewReader(t)})}
}

type self struct {
	sm   map[int]int
	next *self
}

func (s *self) fill(r []int) {
	s.sm = map[int]int{}
	for _, n := range r {
		s.sm[n]++
	}
	if s.next != nil {
		s.next.sm = s.sm
	}
}
func sharedBetweenOwners() any {
	s := &self{}
	s.next = &self{}
	var out []any
	for _, r := range rows {
		s.fill(r)
		n := s.next
		s.next = nil
		s.fill(nil)
		out = append(out, len(n.sm))
		s.next = n
	}
	return out
}

type walker struct {
	vis map[int]bool
	d   int
}

func (w *walker) walk(r []int, depth int) int { // re-entrant: the inner call replaces the outer's map
	w.vis = map[int]bool{} // fixed by hot-reuse
	for _, n := range r {
		w.vis[n] = true
	}
	t := 0
	if depth > 0 {
		t = w.walk(r[:len(r)/2], depth-1)
	}
	return t + len(w.vis)
}
func reentrant() any {
	w := &walker{}
	t := 0
	for _, r := range rows {
		t += w.walk(r, 2)
	}
	return t
}

type ord struct {
	os []int
	om map[int]int
}

func (o *ord) re(r []int) int {
	o.os = make([]int, 0, 70) // fixed by hot-reuse
	o.os = append(o.os, r...)
	return 1
}
func (o *ord) rm(r []int) int {
	o.om = map[int]int{} // fixed by hot-reuse
	for i, n := range r {
		o.om[i] = n
	}
	return 1
}
func orderOfEvaluation() any {
	o := &ord{}
	var out []any
	for range 9 {
		o.re(rows[1])
		o.rm(rows[1])
		o.os[0] = o.re(rows[3])
		o.os[1] += o.re(rows[2])
		o.os = append(o.os, o.re(rows[3]))
		o.om[0] = o.rm(rows[3])
		out = append(out, o.om[0], o.os[0])
		o.om[1] += o.rm(rows[2])
		o.om[o.rm(rows[3])]++
		o.os[o.re(rows[4])], o.om[2] = o.os[3], o.rm(rows[1])
		out = append(out, o.os[o.re(rows[3])], o.om[o.rm(rows[2])], len(o.om)+o.rm(nil), copy(o.os, rows[o.re(rows[2])]), append([]int{o.re(rows[1])}, o.os...), o.os[1], o.om[1])
	}
	return out
}

var _ = try(
	copiedByImporter,
	keptOnAnotherPlatform,
	heldByOtherBuilds,
	clearIsShadowed,
	localType,
	generic,
	withGoto,
	keptBySortCallback,
	keptByNestedLiteral,
	keptByGoroutineInCallback,
	partsOfElements,
	pointerReceiver,
	keptByLibraries,
	libraryResults,
	swapped,
	cutPointers,
	inClauses,
	assertedWriter,
	builderAfterPanic,
	lyingReader,
	sharedBetweenOwners,
	reentrant,
	orderOfEvaluation,
)
