package main

var _ = add(Moved, MovedLiteral, SplitList, SplitGroup, InClause, TypedNil, ConvertedNil, NilInGroup, AssignedNil, ReturnsNil)

func Moved(n int, in []int) []int {
	// out holds the survivors.
	var out []int // in order

	note(n)
	defer func() { trace++ }()

	// Sift.
	for _, v := range in {
		if keep(v) {
			out = append(out, v)
		}
	}
	return out
}

func MovedLiteral(n int, in []int) []int {
	out := []int{n, len(in)}
	note(n)
	for _, v := range in {
		if keep(v) {
			out = append(out, v)
		}
	}
	return out
}

func SplitList(n int, in []int) ([]int, []int) {
	var low, high []int
	note(n)
	for _, v := range in {
		if v < 20 {
			low = append(low, v)
		} else {
			high = append(high, v)
		}
	}
	return low, high
}

func SplitGroup(n int, in []int) ([]int, int) {
	var (
		sum       int   // of all
		survivors []int // of some
		step      = 2
	)
	note(n)
	for _, v := range in {
		sum += step
		if keep(v) {
			survivors = append(survivors, v)
		}
	}
	return survivors, sum
}

func InClause(n int, in []int) []int {
	switch {
	case n > 0:
		var out []int
		note(n)
		for _, v := range in {
			if keep(v) {
				out = append(out, v)
			}
		}
		return out
	}
	return nil
}

func TypedNil(n int, in []int) []int {
	var out []int = nil
	for _, v := range in {
		if keep(v) {
			out = append(out, v)
		}
	}
	return out
}

func ConvertedNil(n int, in []int) []int {
	out := []int(nil)
	note(n)
	for _, v := range in {
		if keep(v) {
			out = append(out, v)
		}
	}
	return out
}

func NilInGroup(n int, in []int) ([]int, int8) {
	var (
		out   []int = nil
		count int8  = 1
	)
	for _, v := range in {
		if keep(v) {
			out = append(out, v)
		}
	}
	return out, count
}

func AssignedNil(n int, in []int) []int {
	var out []int
	out = nil // start afresh
	for _, v := range in {
		if keep(v) {
			out = append(out, v)
		}
	}
	return out
}

func ReturnsNil(n int, in []int) ([]int, bool) {
	var out []int
	if n == 9 {
		return out, false
	}
	for _, v := range in {
		if keep(v) {
			out = append(out, v)
		}
	}
	return out, true
}
