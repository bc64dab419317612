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
		addrs = append(addrs, uint32(w[0])) // want warning inlined-call `^outgrown arrays of addrs are not freed: fmt.Errorf \(line 13\) is inlined in the loop; preallocate len\(words\)`
	}
	return addrs, nil
}

func TwoCalls(in []int) []int {
	var out []int
	for _, v := range in {
		if double(v) > 4 {
			out = append(out, double(v)) // want note inlined-call `double \(lines 23 and 24\) is inlined in the loop; leave it unless it is hot$`
		}
	}
	return out
}

func Widths(line string) []int {
	var out []int
	for _, w := range strings.Split(line, " ") {
		if w != "" {
			out = append(out, len(w)) // want warning inlined-call `inlined in the range operand; evaluate strings.Split\(line, " "\) first$`
		}
	}
	return out
}

func Locked(mu *sync.Mutex, in chan int) []int {
	var out []int
	mu.Lock()
	defer mu.Unlock()
	for v := range in {
		out = append(out, v) // want warning inlined-call `inlined before the loop and defer \(line 43\) wraps its call in a closure; declare it just before line 44$`
	}
	return out
}

func Runs(in []int) []int {
	var out []int
	for _, v := range in {
		if len(out) == 0 || out[len(out)-1] != v {
			out = append(out, v) // want note aliased `it is indexed \(line 53\)`
		}
	}
	return out
}

func Passed(in chan int) {
	var out []int
	for v := range in {
		out = append(out, v) // want note aliased `it is passed to consume \(line 64\)`
		consume(out)
	}
}

func Callbacks(in chan int) []int {
	var out []int
	for v := range in {
		sink = func() int { return v }
		out = append(out, v) // want note closure `a function literal \(line 71\)`
	}
	return out
}

func Yielded(seq func(func(int) bool)) []int {
	var out []int
	for v := range seq {
		out = append(out, v) // want note closure `range over a function \(line 79\) makes its body a closure; leave it unless it is hot$`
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
			out = append(out, v) // want note label `label next \(line 87\)`
		}
	}
	return out
}

func Joined(rows [][]int) []int {
	var out []int
	for _, row := range rows {
		out = append(out, row...) // want note spread `the append spreads row`
	}
	return out
}

func TwoCallees(in chan string) []int {
	var out []int = nil
	for w := range in {
		n := len(strings.Split(w, ","))
		out = append(out, double(n)) // want note aliased `it is assigned nil \(line 108\) and strings.Split \(line 110\) and double \(line 111\) are inlined in the loop`
	}
	return out
}
