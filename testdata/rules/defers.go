package rules

import (
	"log"
	"sync"
)

func PilesUp(names []int, release func(int)) {
	defer release(0) // want all note defer-not-open-coded ``defer` on line 11 is in a loop`
	for _, name := range names {
		defer release(name) // want warning defer-in-loop `^give each iteration a function of its own: .*pile up`
	}
}

func PerIteration(names []int, release func(int)) {
	for _, name := range names {
		func() {
			defer release(name)
		}()
	}
}

func LoopInLiteral(n int, release func(int)) {
	go func() {
		for n > 0 {
			defer release(n) // want warning defer-in-loop `pile up`
			n--
		}
	}()
}

func ThenReturns(names []int, release func(int)) {
	for _, name := range names {
		if keep(name) {
			defer release(name) // want all note defer-in-loop `at most once`
			if name > 9 {
				panic(name)
			}
			return
		}
	}
}

func ThenBreaks(rows [][]int, release func(int)) {
	for _, name := range rows[0] {
		defer release(name) // want all note defer-in-loop `at most once`
		break
	}
	for _, row := range rows {
		for _, name := range row {
			defer release(name) // want note defer-in-loop `may still need`
			break
		}
	}
	for _, name := range rows[0] {
		switch name {
		case 1:
			defer release(name) // want note defer-in-loop `may still need`
			break
		}
	}
outer:
	for _, row := range rows {
		for _, name := range row {
			defer release(name) // want all note defer-in-loop `at most once`
			break outer
		}
	}
}

func Retries(n int, release func(int)) {
again:
	defer release(n) // want warning defer-in-loop ``goto` jumps back to `again` on line 72`
	if n--; n > 0 {
		goto again
	}
	defer release(-1) // want all note defer-in-loop `at most once`
}

func OverFunc(seq func(func(int) bool), release func(int)) {
	for v := range seq {
		defer release(v) // want warning defer-in-loop `pile up`
	}
}

type handle struct{ open bool }

func (h *handle) Close() { h.open = false }

func (h *handle) Exit() {}

func fatal() { log.Panicln() }

func EndsTheProgram(all []*handle) {
	for _, h := range all {
		if !h.open {
			defer h.Close() // want all note defer-in-loop `at most once`
			fatal()
		}
	}
}

func MethodNamedExit(all []*handle) {
	for _, h := range all {
		defer h.Close() // want warning defer-in-loop `pile up`
		h.Exit()
	}
}

func KeptForLater(names []int, open func(int) *handle) (all map[int]*handle) {
	for _, name := range names {
		h := open(name)
		defer h.Close() // want note defer-in-loop `may still need`
		all[name] = h
	}
	return all
}

func LocksAll(locks []*sync.Mutex) {
	for _, mu := range locks {
		mu.Lock()
		defer mu.Unlock() // want note defer-in-loop `may still need`
	}
	consume(nil)
}

func Twice(release func(int)) {
	for i := range 2 {
		defer release(i) // want note defer-in-loop `a few deferred calls`
	}
}

func GotoInLoop(all []*handle, n int) {
	for _, h := range all {
	again:
		defer h.Close() // want warning defer-in-loop `pile up`
		if n--; n > 0 {
			goto again
		}
	}
}

//go:noinline
func acquire(name int) (*handle, error) { return &handle{open: name > 0}, nil }

func inspect(h *handle) bool { return h.open }

var watched *handle

func watch(h *handle) { watched = h }

func SeveralInOneLoop(names []int) (n int) {
	for _, name := range names {
		from, _ := acquire(name)
		defer from.Close() // want warning defer-in-loop `^give each iteration`
		to, _ := acquire(name)
		defer to.Close() // want all warning defer-in-loop `^give each iteration`
		if inspect(from) && inspect(to) {
			n++
		}
	}
	consume(nil)
	return n
}

func OneOfSeveralIsKept(names []int) {
	for _, name := range names {
		from, _ := acquire(name)
		defer from.Close() // want note defer-in-loop `from one .defer.`
		to, _ := acquire(name)
		defer to.Close() // want all note defer-in-loop `from one .defer.`
		inspect(from)
		watch(to)
	}
}

type job interface{ Wait() }

func DerivedValueOutlives(names []int, later func(func()), start func(*handle) job) {
	for _, name := range names {
		h, _ := acquire(name)
		defer h.Close() // want note defer-in-loop `may still need`
		j := wrap(h)
		later(func() { j.Wait() })
	}
}

func (h *handle) Wait() {}

func wrap(h *handle) job { return h }

func Sent(names []int, out chan<- job) {
	for _, name := range names {
		h, _ := acquire(name)
		defer h.Close() // want note defer-in-loop `may still need`
		out <- wrap(h)
	}
}

func HandedToUnknownCode(names []int, start func(*handle)) {
	for _, name := range names {
		h, _ := acquire(name)
		defer h.Close() // want note defer-in-loop `may still need`
		start(h)
	}
}

type server struct{ address string }

func (s *server) Close() {}

func KeptByItsAddress(names []int, listen func() *server, all map[int]string) {
	for i := 0; keep(i); i++ {
		s := listen()
		defer s.Close() // want note defer-in-loop `may still need`
		all[i] = s.address
	}
}

func PathsUsedLater(paths []string, remove func(string)) {
	for _, path := range paths {
		defer remove(path) // want note defer-in-loop `may still need`
		println(path)
	}
	consume(nil)
}

func KeptForTheOuterLoop(rows [][]int) {
	for _, row := range rows {
		var last *handle
		for _, name := range row {
			h, _ := acquire(name)
			defer h.Close() // want note defer-in-loop `may still need`
			last = h
		}
		inspect(last)
	}
}

func HeldAllAtOnce(names []int) {
	for _, name := range names {
		h, _ := acquire(name)
		defer h.Close() // want note defer-in-loop `may still need`
	}
}

type link struct {
	mu   sync.Mutex
	next *link
	done bool
}

func LocksEachInTurn(first *link) *link {
	for at := first; at != nil; at = at.next {
		at.mu.Lock()
		defer at.mu.Unlock() // want note defer-in-loop `may still need`
		if !at.done {
			return at
		}
	}
	return nil
}

func OverShortList(both bool, release func(int)) {
	var names []int
	if names = []int{1, 2}; !both {
		names = names[:1]
	}
	for _, name := range names {
		defer release(name) // want note defer-in-loop `a few deferred calls`
	}
}

func OverListThatMayBeLong(more []int, release func(int)) {
	names := []int{1, 2}
	if more != nil {
		names = more
	}
	for _, name := range names {
		defer release(name) // want warning defer-in-loop `pile up`
	}
}
