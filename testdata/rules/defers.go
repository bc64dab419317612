package rules

func PilesUp(names []int, release func(int)) {
	defer release(0) // want all note defer-not-open-coded `heap defer \(line 6\)`
	for _, name := range names {
		defer release(name) // want warning defer-in-loop `pile up .* loop \(line 5\); use a function per iteration, or a preallocated slice`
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
			defer release(name) // want warning defer-in-loop `pile up`
			break
		}
	}
	for _, name := range rows[0] {
		switch name {
		case 1:
			defer release(name) // want warning defer-in-loop `pile up`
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
	defer release(n) // want warning defer-in-loop `goto jumps back to label again \(line 67\)`
	if n--; n > 0 {
		goto again
	}
	defer release(-1) // want all note defer-in-loop `at most once`
}

func OverFunc(seq func(func(int) bool), release func(int)) {
	for v := range seq {
		defer release(v) // want warning defer-in-loop `range over a function \(line 76\)`
	}
}
