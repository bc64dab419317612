package rules

func Doubled(in map[string]int) map[string]int {
	out := map[string]int{} // want warning preallocate `^make `out` with the size hint `len\(in\)`: `
	for k, v := range in {
		out[k] = 2 * v
	}
	return out
}

type positions map[int]string

func ByIndexInNamedType(in []string) positions {
	out := positions{} // want warning preallocate `hint `len\(in\)``
	for i := 0; i < len(in); i++ {
		if keep(i) {
			out[i] = in[i]
		} else {
			out[i] = ""
		}
	}
	out[-1] = "none"
	return out
}

type index struct{ at map[string]bool }

func FieldOfNewStruct(in map[string]int) *index {
	x := &index{at: make(map[string]bool)} // want warning preallocate `^make `x.at` `
	for k := range in {
		x.at[k] = true
	}
	return x
}

func KeysFromACall(load func() map[int]int) map[int]int {
	out := make(map[int]int) // want warning preallocate `^store `load\(\)` in a new variable `items`, and make`
	for k, v := range load() {
		out[k] = v
	}
	return out
}

func SharedWhileFilled(in map[int]int, visit func(map[int]int)) {
	out := make(map[int]int) // want note preallocate `size hint`
	for k, v := range in {
		out[k] = v
		visit(out)
	}
}

func KeysMayRepeat(names []string) map[string]int {
	out := make(map[string]int) // want all note preallocate-bound `hint `len\(names\)`: that pays if`
	for i, name := range names {
		out[name] = i
	}
	return out
}

func Merged(a, b map[string]int) map[string]int {
	out := make(map[string]int) // want all note preallocate-bound `hint `len\(a\)\+len\(b\)``
	for k, v := range a {
		out[k] = v
	}
	for k, v := range b {
		out[k] = v
	}
	return out
}

func SomeKeys(in map[int]int) map[int]int {
	out := make(map[int]int) // want all note preallocate-bound `hint `len\(in\)``
	for k, v := range in {
		if keep(v) {
			out[k] = v
		}
	}
	return out
}

func KeyIsChanged(in map[int]int) map[int]int {
	out := make(map[int]int) // want all note preallocate-bound `hint`
	for k, v := range in {
		k /= 2
		out[k] = v
	}
	return out
}

func KeyIsNarrowed(in map[int]int) map[int16]int {
	out := make(map[int16]int) // want all note preallocate-bound `hint`
	for k, v := range in {
		out[int16(k)] = v
	}
	return out
}

func SameKeyTwice(in map[int]int) map[int]int {
	out := make(map[int]int) // want all note preallocate-bound `hint`
	for k, v := range in {
		out[k] = 0
		out[k] = v
	}
	return out
}

func Counts(words []string) map[string]int {
	out := map[string]int{}
	for _, word := range words {
		out[word]++
	}
	return out
}

func Window(in map[int]int) map[int]int {
	out := map[int]int{}
	for k, v := range in {
		out[k] = v
		delete(out, k-1)
	}
	return out
}

func EightFitAnyway() map[int]bool {
	out := map[int]bool{}
	for i := range 8 {
		out[i] = true
	}
	return out
}

func HintedAlready(in map[int]int) map[int]int {
	out := make(map[int]int, 4)
	for k, v := range in {
		out[k] = v
	}
	return out
}

func HintOfZero(in map[int]int) map[int]int {
	out := make(map[int]int, 0) // want warning preallocate `size hint `len\(in\)``
	for k, v := range in {
		out[k] = v
	}
	return out
}

func MadeIfNil(out, in map[int]int) map[int]int {
	if out == nil {
		out = map[int]int{} // want all note preallocate-bound `size hint `len\(in\)``
	}
	for k, v := range in {
		out[k] = v
	}
	return out
}

var registry = map[int]int{}

var copied = func() map[int]int {
	out := map[int]int{} // want note preallocate `runs only once`
	for k, v := range registry {
		out[k] = v
	}
	return out
}()

func register(k int) { registry[k] = k }
