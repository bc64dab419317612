package rules

func Counted(n int) []int {
	var out []int
	for i := 0; i < n; i++ {
		out = append(out, double(i)) // want warning inlined-call `; preallocate n$`
	}
	return out
}

func Inclusive(lo, hi int) []int {
	var out []int
	for i := lo; i <= hi; i++ {
		out = append(out, double(i)) // want warning inlined-call `; preallocate hi-lo\+1$`
	}
	return out
}

func Backwards(in []int) []int {
	var out []int
	for i := len(in) - 1; i >= 0; i-- {
		out = append(out, double(in[i])) // want warning inlined-call `; preallocate len\(in\)$`
	}
	return out
}

func Pairs(m map[int]int) []int {
	out := []int{-1}
	for k, v := range m {
		out = append(out, k, double(v)) // want warning inlined-call `; preallocate 2\*len\(m\)\+1$`
	}
	return out
}

func TwoLoops(a, b []int) []int {
	var out []int
	for _, v := range a {
		out = append(out, double(v)) // want warning inlined-call `; preallocate len\(a\)\+len\(b\)$`
	}
	for _, v := range b {
		out = append(out, v) // want all note inlined-call `double`
	}
	return out
}

func Skips(in []int) []int {
	var out []int
	for _, v := range in {
		if v < 0 {
			continue
		}
		out = append(out, double(v)) // want note inlined-call `leave it`
	}
	return out
}

func Stops(in []int) []int {
	var out []int
	for _, v := range in {
		out = append(out, double(v)) // want note inlined-call `leave it`
		if v < 0 {
			break
		}
	}
	return out
}

func BreaksOnlyTheSwitch(in []int) []int {
	var out []int
	for _, v := range in {
		switch {
		case v < 0:
			break
		}
		out = append(out, double(v)) // want warning inlined-call `; preallocate len\(in\)$`
	}
	return out
}

func Strides(n int) []int {
	var out []int
	for i := 0; i < n; i++ {
		out = append(out, double(i)) // want note inlined-call `leave it`
		i += 2
	}
	return out
}

func Runes(text string) []int {
	var out []int
	for _, r := range text {
		out = append(out, double(int(r))) // want note inlined-call `leave it`
	}
	return out
}
