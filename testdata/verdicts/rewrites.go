package verdicts

import "example.com/verdicts/lib"

func deadBranch(n int) {
	var s []int
	for i := range n {
		if lib.Debug && i > 0 {
			s = append(s, s[0]) // want not-compiled
		}
		switch {
		case lib.Debug:
			global = s
		}
		s = append(s, i) // want freed
	}
	return
	s = append(s, 0) // want not-compiled
}

func _() {
	var s []int
	s = append(s, 0) // want not-compiled
}

func labels(n int) {
	var s []int
outer:
	for range n {
		s = append(s, 0) // want missed label
		continue outer
	}
}

func wrappers(f func(), g func(int)) {
	var s []int
	go f()
	s = append(s, 0) // want freed
	go g(1)
	s = append(s, 0) // want missed closure
}

func rangeOverFunc(n int) {
	var s []int
	for i := range lib.Upto(n) {
		s = append(s, i) // want missed closure
		var inside []int
		inside = append(inside, i) // want freed
	}
}

func perIteration(n int) *int {
	var kept, returned []int
	for i := 0; i < n; i++ {
		returned = append(returned, i) // want freed
		if i > 9 {
			return &i
		}
	}
	for i := 0; i < n; i++ {
		kept = append(kept, i) // want missed label
		lib.Set(&i)
	}
	return nil
}

func constantLength(n int) {
	var s []int
	for range n {
		for range [2]int{len(global)} {
		}
		s = append(s, 0) // want freed
	}
}

func blankLabel() {
	var s []int
_:
	s = append(s, 0) // want freed
}
