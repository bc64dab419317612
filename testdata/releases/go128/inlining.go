package go128

func recovered() bool { return recover() != nil }

func callsRecover(n int) []int {
	var s []int
	for i := range n {
		if !recovered() {
			s = append(s, i) // want missed inlined-call
		}
	}
	return s
}

func recoveredTwice() bool { return recover() != nil || recover() != nil }

func callsCostlyRecover(n int) []int {
	var s []int
	for i := range n {
		if !recoveredTwice() {
			s = append(s, i) // want freed
		}
	}
	return s
}

func blankValue(n int) []int {
	var s []int
	for range n {
		for i, _ := range [1][]int{s} {
			s = append(s, i) // want freed
		}
	}
	return s
}
