// Command fixes runs every fixture and prints what it returned, so that the output can be compared
// before and after fixing. Beside each file, NAME.golden is what --all --fix makes of it and
// NAME.unsafe what --unsafe-fixes adds; where one is missing, nothing changes.
package main

import (
	"fmt"
	"reflect"
)

var fixtures []any

// trace records the order of side effects.
var trace int

func main() {
	for i, fixture := range fixtures {
		for _, n := range []int{-1, 0, 1, 9, 60} {
			trace = 0
			fmt.Println(i, n, run(fixture, n), trace)
		}
	}
}

func run(fixture any, n int) (outcome string) {
	defer func() {
		if failure := recover(); failure != nil {
			outcome = fmt.Sprint("panic: ", failure)
		}
	}()
	var in []int
	for i := range n {
		in = append(in, i*7%50)
	}
	for _, result := range reflect.ValueOf(fixture).Call([]reflect.Value{reflect.ValueOf(n), reflect.ValueOf(in)}) {
		if err, ok := result.Interface().(error); ok {
			outcome += err.Error()
		} else {
			outcome += fmt.Sprintf("%#v ", result.Interface())
		}
	}
	return outcome
}

func add(more ...any) bool {
	fixtures = append(fixtures, more...)
	return true
}

func note(x int) int {
	trace = trace*3 + x
	return x
}

func tail(in []int) []int { return in[min(1, len(in)):] }

//go:noinline
func keep(x int) bool { return x%3 != 0 }

//go:noinline
func explode(x int) int {
	if x > 40 {
		panic("too large")
	}
	return x
}

//go:noinline
func rescue() { _ = recover() }
