package verdicts

import "example.com/verdicts/lib"

func plain(f func()) {
	defer f() // want open-coded
}

func inLoop(f func()) {
	defer f() // want stack heap-defer
	for range 2 {
		defer f() // want heap loop
		func() {
			defer f() // want open-coded
		}()
	}
}

func afterLabel(f func(), n int) {
	if n > 9 {
	inner:
		if n--; n > 9 {
			goto inner
		}
	}
	defer f() // want stack heap-defer
again:
	defer f() // want heap backward-goto
	if n--; n > 0 {
		goto again
	}
}

func inRangeBody(f func()) {
	defer f() // want stack heap-defer
	for range lib.Upto(2) {
		defer f() // want heap range-over-func
	}
}

func manyExits(f func(), n int) {
	defer f() // want stack too-many-returns
	defer f() // want stack too-many-returns
	defer f() // want stack too-many-returns
	defer f() // want stack too-many-returns
	switch n {
	case 0:
		return
	case 1:
		return
	case 2:
		return
	}
	return
}

func resultStays(f func()) (n int) {
	defer func() { n++ }() // want open-coded
	defer lib.Set(&n)      // want open-coded
	*lib.Same(&n) = 2
	return 1
}

func resultKept(f func()) (n int) {
	defer f() // want stack result-escapes
	lib.Keep(lib.Same(&n))
	return
}

func resultCaptured(f func()) (n int) {
	defer f() // want stack result-escapes
	go func() { n++ }()
	return
}

func deadDefer(f func()) {
	if lib.Debug {
		defer f() // want not-compiled
	}
}

func returnAssignsACapturedResult(f func()) (name string, show func()) {
	defer f() // want stack result-escapes
	name = "x"
	return name, func() { println(name) }
}
