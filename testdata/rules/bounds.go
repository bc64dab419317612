package rules

func Filtered(in []*int) []*int {
	var out []*int
	for _, p := range in {
		if p != nil {
			out = append(out, p) // want all note pointer-elements `` // want all note preallocate-bound `^preallocate `len\(in\)` elements for `out` before line 5: that pays`
		}
	}
	return out
}

func UntilNil(in []*int) []*int {
	var out []*int
	for _, p := range in {
		if p == nil {
			break
		}
		out = append(out, p) // want all note pointer-elements `` // want all note preallocate-bound ``len\(in\)` elements`
	}
	return out
}

func FirstMatchOfEach(a, b []*int) []*int {
	var out []*int
	for _, p := range a {
		for _, q := range b {
			if p == q {
				out = append(out, p) // want all note pointer-elements `` // want all note preallocate-bound ``len\(a\)` elements`
				break
			}
		}
	}
	return out
}

func EveryMatchOfEach(a, b []*int) []*int {
	var out []*int
	for _, p := range a {
		for _, q := range b {
			if p == q {
				out = append(out, p) // want all note pointer-elements ``
			}
		}
	}
	return out
}

func UpToALimit(limit int, next func() *int) []*int {
	var out []*int
	for i := 0; i < limit; i++ {
		p := next()
		if p == nil {
			break
		}
		out = append(out, p) // want all note pointer-elements ``
	}
	return out
}

func ShortOnOnePath(in []*int, first *int) []*int {
	out := make([]*int, 0, len(in))
	if first != nil {
		out = append(out, first) // want all note pointer-elements `` // want all note preallocate-bound ``len\(in\)\+1` elements`
	}
	for _, p := range in {
		out = append(out, p) // want all note pointer-elements ``
	}
	return out
}
