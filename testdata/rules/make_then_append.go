package rules

func OnePerElement(in []int) []int {
	out := make([]int, len(in))
	for _, v := range in {
		out = append(out, v) // want warning make-then-append `^write .make\(\[\]int, 0, len\(in\)\). on line 4: .out. starts with zero`
	}
	return out
}

func SameConstant() []int {
	out := make([]int, 10)
	for i := 0; i < 10; i++ {
		out = append(out, i) // want warning make-then-append `0, 10`
	}
	return out
}

func TwoForEachKey(pairs map[string]string) []string {
	n := len(pairs)
	out := make([]string, n*2, n*2)
	for k, v := range pairs {
		if k != "" {
			out = append(out, k, v) // want warning make-then-append `0, n\*2`
		}
	}
	return out
}

func CopiedByAppend(in []byte) []byte {
	out := make([]byte, len(in))
	return append(out, in...) // want warning make-then-append `zero values`
}

type roster struct{ names []string }

func InALiteral(in []string) *roster {
	r := &roster{names: make([]string, len(in))}
	for _, name := range in {
		r.names = append(r.names, name) // want warning make-then-append `.r.names. starts`
	}
	return r
}

func OtherCount(n int, next func() *int) []*int {
	out := make([]*int, n)
	for p := next(); p != nil; p = next() {
		out = append(out, p) // want warning make-then-append `0, n`
	}
	return out
}

func FirstStandsForNone(next func() *int) []*int {
	out := make([]*int, 1)
	for p := next(); p != nil; p = next() {
		out = append(out, p) // want note make-then-append `unless its zeros are meant`
	}
	return out
}

func HeaderFilledLater(body []byte) []byte {
	out := make([]byte, 4)
	out = append(out, body...) // want all note spread ``
	out[0] = byte(len(body))
	return out
}

func HeaderFilledByCallee(body []byte, put func([]byte, int)) []byte {
	out := make([]byte, 4)
	out = append(out, body...) // want all note spread ``
	put(out, len(body))
	return out
}

func CopiedIntoFirst(in []string, last string) []string {
	out := make([]string, len(in))
	copy(out, in)
	return append(out, last) // want all note not-self-append ``
}

func Padded(cells []string, width int) []string {
	out := make([]string, width-len(cells))
	return append(out, cells...) // want all note not-self-append ``
}

func Truncated(in []string, last string) []string {
	out := make([]string, len(in))
	out = out[:0]
	return append(out, last) // want all note not-self-append ``
}

func FilledByMethod(in []string, fill func(*roster)) {
	r := &roster{names: make([]string, len(in))}
	fill(r)
	r.names = append(r.names, in...) // want all note not-local ``
}
