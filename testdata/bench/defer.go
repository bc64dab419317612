package bench

// HeapDefers piles up n deferred calls.
//
//go:noinline
func HeapDefers(n int, release func()) {
	for range n {
		defer release()
	}
}

// OpenCodedDefers gives each iteration a function of its own.
//
//go:noinline
func OpenCodedDefers(n int, release func()) {
	for range n {
		func() {
			defer release()
		}()
	}
}

// CleanUpSlice holds everything to the end as HeapDefers does, and then releases it last-in first-out.
//
//go:noinline
func CleanUpSlice(n int, release func()) {
	cleanUps := make([]func(), 0, n)
	defer func() {
		for i := len(cleanUps) - 1; i >= 0; i-- {
			cleanUps[i]()
		}
	}()
	for range n {
		cleanUps = append(cleanUps, release)
	}
}
