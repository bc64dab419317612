package verdicts

import (
	"unsafe"

	"example.com/verdicts/lib"
)

type alias = lib.Point

type sized [unsafe.Sizeof(lib.Point{}) - 8]*int

func elements() {
	var points []alias
	var labelled []lib.Labelled
	var plain []lib.Pair[int, lib.Point]
	var mixed []lib.Pair[int, *int]
	var empty []sized
	points = append(points, alias{})                     // want freed
	labelled = append(labelled, lib.Labelled{})          // want missed pointer-elements
	plain = append(plain, lib.Pair[int, lib.Point]{})    // want freed
	mixed = append(mixed, lib.Pair[int, *int]{First: 1}) // want missed pointer-elements
	empty = append(empty, sized{})                       // want freed
}

func inferred(ids IDs) {
	texts := lib.Map(ids, func(int) string { return "" })
	sizes := lib.Map(texts, length)
	texts = append(texts, "") // want missed aliased inlined-call pointer-elements
	sizes = append(sizes, 0)  // want missed aliased inlined-call
}

func length[T ~string](text T) int { return len(text) }

func anyElement[E any](v E) {
	var s []E
	var counts []int
	s = append(s, v)           // want unknown type-parameter
	counts = append(counts, 1) // want freed
}

func constrained[N ~int | ~float64, S ~string](n N, text S) {
	var numbers []N
	var texts []S
	numbers = append(numbers, n) // want freed
	texts = append(texts, text)  // want missed pointer-elements
}
