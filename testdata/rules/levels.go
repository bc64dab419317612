package rules

type group struct{ members []*int }

func Flattened(groups []*group, last *int) []*int {
	var out []*int
	for _, g := range groups {
		out = append(out, g.members...) // want warning preallocate `the sum of `len\(g.members\)` over `groups`, plus `1`: `
	}
	out = append(out, last) // want all note pointer-elements ``
	return out
}

func FlattenedWithCalls(groups [][]*int, visit func()) []*int {
	var out []*int
	for i := range groups {
		visit()
		for _, p := range groups[i] {
			out = append(out, p) // want note preallocate `the sum of `len\(groups\[i\]\)` `
		}
	}
	return out
}

func InnerLengthFromACall(groups []int, load func(int) []*int) []*int {
	var out []*int
	for _, g := range groups {
		members := load(g)
		out = append(out, members...) // want all note pointer-elements ``
	}
	return out
}

func OnlyACondition(in []*int) []*int {
	var out []*int
	i := 0
	for i < len(in) {
		out = append(out, in[i]) // want warning preallocate `^preallocate `len\(in\)` `
		i++
	}
	return out
}

func CountsDown(n int) []*int {
	var out []*int
	for n > 0 {
		n--
		out = append(out, nil) // want warning preallocate `^preallocate `max\(n, 0\)` `
	}
	return out
}

func StepIsSkipped(in []*int) []*int {
	var out []*int
	i := 0
	for i < len(in) {
		out = append(out, in[i]) // want all note pointer-elements ``
		if keep(i) {
			continue
		}
		i++
	}
	return out
}

func MoreFollows(in []*int, rest func() []*int) []*int {
	var out []*int
	for _, p := range in {
		out = append(out, p) // want note preallocate ``len\(in\)` .*plus room for the later appends`
	}
	out = append(out, rest()...) // want all note pointer-elements ``
	return out
}

//go:noinline
func callerAppends(in []*int) []*int {
	var out []*int
	for _, p := range in {
		out = append(out, p) // want all note pointer-elements ``
	}
	return out
}

func AppendsToResult(in []*int) []*int {
	return append(callerAppends(in), nil) // want all note not-self-append ``
}

var shortTable = []string{"hot", "cold"}

var extendedTable = []string{"hot", "cold"}

func extend(all []string) { extendedTable = all }

func OverTables() ([]string, []string) {
	var short, long []string
	for _, name := range shortTable {
		short = append(short, name) // want all note pointer-elements ``
	}
	for _, name := range extendedTable {
		long = append(long, name) // want warning preallocate ``len\(extendedTable\)``
	}
	return short, long
}

var callback func([]string)

func init() {
	var once []string
	for _, name := range extendedTable {
		once = append(once, name) // want note preallocate `runs only once`
	}
	println(len(once))
	callback = func(names []string) {
		var often []string
		for _, name := range names {
			often = append(often, name) // want warning preallocate `reallocated`
		}
		println(len(often))
	}
}

type batch struct{ pending []*int }

func (b *batch) flush() { b.pending = nil }

func (b *batch) Push(in []*int) {
	for _, p := range in {
		b.pending = append(b.pending, p) // want all note not-local ``
		if len(b.pending) == 16 {
			b.flush()
		}
	}
}

func ParameterIsAdvisedAtItsLoop(dst []byte, rows []string) []byte {
	dst = append(dst, '[') // want all note not-local `^no change is needed`
	for _, row := range rows {
		dst = append(dst, row...) // want note preallocate `^grow `dst` before line \d+ by the sum of `len\(row\)` over `rows`: unless`
	}
	return dst
}
