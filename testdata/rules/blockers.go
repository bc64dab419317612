package rules

import (
	"fmt"
	"strings"
	"sync"
)

func Addresses(words []string) ([]uint32, error) {
	var addrs []uint32
	for _, w := range words {
		if w == "" {
			return nil, fmt.Errorf("empty")
		}
		addrs = append(addrs, uint32(w[0])) // want warning preallocate `^preallocate `len\(words\)` `
	}
	return addrs, nil
}

func TwoCalls(in []int) []int {
	var out []int
	for _, v := range in {
		if double(v) > 4 {
			out = append(out, double(v)) // want note inlined-call `^preallocate `out` to a likely size if this loop is hot: .*`double` is inlined on line 23$`
		}
	}
	return out
}

func Widths(line string) []int {
	var out []int
	for _, w := range strings.Split(line, " ") {
		if w != "" {
			out = append(out, len(w)) // want warning inlined-call `^evaluate `strings.Split\(line, " "\)` first and declare `out` right before the loop: this lets .*runtimefreegc`
		}
	}
	return out
}

func Locked(mu *sync.Mutex, in chan int) []int {
	var out []int
	mu.Lock()
	defer mu.Unlock()
	for v := range in {
		out = append(out, v) // want warning inlined-call `^declare `out` right before the loop: `
	}
	return out
}

func Runs(in []int) []int {
	var out []int
	for _, v := range in {
		if len(out) == 0 || out[len(out)-1] != v {
			out = append(out, v) // want note aliased ``out` is indexed on line 53`
		}
	}
	return out
}

func Passed(in chan int) {
	var out []int
	for v := range in {
		out = append(out, v) // want note aliased ``out` is passed to `consume``
		consume(out)
	}
}

func Callbacks(in chan int) []int {
	var out []int
	for v := range in {
		sink = func() int { return v }
		out = append(out, v) // want note closure `there is a closure on line 71`
	}
	return out
}

func Yielded(seq func(func(int) bool)) []int {
	var out []int
	for v := range seq {
		out = append(out, v) // want note closure ``range` over a function`
	}
	return out
}

func Labelled(rows [][]int) []int {
	var out []int
next:
	for _, row := range rows {
		for _, v := range row {
			if v < 0 {
				continue next
			}
			out = append(out, v) // want note label `label `next` on line 87`
		}
	}
	return out
}

func Joined(rows <-chan []int) []int {
	var out []int
	for row := range rows {
		out = append(out, row...) // want note spread `likely size .* is called with `\.\.\.``
	}
	return out
}

func TwoCallees(in chan string) []int {
	var out []int = nil
	for w := range in {
		n := len(strings.Split(w, ","))
		out = append(out, double(n)) // want note aliased ``out` is assigned nil on line 108`
	}
	return out
}

type ints []int

func Converted(in chan int) {
	var out []int
	for v := range in {
		out = append(out, v) // want note aliased ``out` is converted to `ints``
		sink = ints(out)
	}
}

func Switched(value any) {
	switch list := value.(type) {
	case []int:
		list = append(list, 1) // want all note not-local `the variable of a type switch`
		consume(list)
	}
}

func Clone(in []int) []int {
	return append([]int(nil), in...) // want all note not-self-append `^no change is needed: this append makes a new slice`
}
