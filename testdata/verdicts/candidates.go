package verdicts

type IDs []int

var global []int

type holder struct{ items []int }

func declarations(n int) {
	var zero []int
	made := make([]int, 0, 4)
	literal := IDs{1}
	runes := []rune("abc")
	var explicitNil []int = nil
	var converted IDs = make([]int, 0)
	copied := global
	for i := range n {
		zero = append(zero, i)               // want freed
		made = append(made, i)               // want freed
		literal = append(literal, i)         // want freed
		runes = append(runes, 'd')           // want freed
		explicitNil = append(explicitNil, i) // want missed aliased
		converted = append(converted, i)     // want missed aliased
		copied = append(copied, i)           // want missed aliased
	}
}

func foreign(parameter []int, h *holder, m map[int][]int) (result []int) {
	parameter = append(parameter, 1) // want missed not-local
	global = append(global, 1)       // want missed not-local
	h.items = append(h.items, 1)     // want missed not-local
	m[0] = append(m[0], 1)           // want missed not-local
	result = append(result, 1)       // want missed named-result
	var s []int
	global = append(s, 1)       // want missed not-self-append
	return append(parameter, 2) // want missed not-local not-self-append
}

func namedResultKeepsItsOtherCauses(n int) (words []string) {
	for range n {
		if len(words) > 9 {
			return
		}
		words = append(words, "") // want missed named-result aliased pointer-elements
	}
	return
}

func loopDepth(n int) (sum int) {
	var outer []int
	for range n {
		var inner []int
		for range n {
			outer = append(outer, len(outer)) // want missed aliased
			inner = append(inner, cap(inner)) // want freed
		}
		sum += outer[0] + inner[0]
	}
	return sum
}

func deadCopy(n int) (g int) {
	var s []int
	for i := range n {
		s = append(s, i) // want freed
		_, g = s, 1
	}
	return g
}

func gates(more []byte) {
	var bytes []byte
	var none [][0]*int
	bytes = append(bytes, more...) // want missed spread
	none = append(none, [0]*int{}) // want freed
}

func typeSwitch(v any) {
	switch s := v.(type) {
	case []int:
		s = append(s, 1) // want missed not-local
	}
}

func shadowed() {
	append := func(s []int, n int) []int { return s }
	var s []int
	s = append(s, 1)
}

func shadowedMake() {
	make := func(int) []int { return global }
	s := make(1)
	s = append(s, 1) // want missed aliased inlined-call
}

// What is no local also has the causes that would block a local in its place.
func othersToo(parameter []int, h *struct{ items, others []int }, n int) {
	n = next(n)
	for i := range n {
		parameter = append(parameter, i) // want missed not-local inlined-call
		h.items = append(h.items, i)     // want missed not-local aliased
		h.others = append(h.others, i)   // want missed not-local
		h.items[0] += len(h.others)
	}
	var s []int
	global = append(global, next(n)) // want missed not-local inlined-call
	global = append(s, n)            // want missed not-self-append inlined-call
}

func next(n int) int { return n + 1 }
