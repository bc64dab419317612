// Package bench measures what following noalias's advice gains.
package bench

// NamedResult grows a named result, so its outgrown arrays are never freed.
//
//go:noinline
func NamedResult(n int) (squares []int64) {
	for i := range n {
		squares = append(squares, int64(i*i))
	}
	return
}

// Local is NamedResult after noalias --fix.
//
//go:noinline
func Local(n int) (squares []int64) {
	var squaresBuf []int64
	for i := range n {
		squaresBuf = append(squaresBuf, int64(i*i))
	}
	return squaresBuf
}

// Preallocated is NamedResult after noalias --fix --unsafe-fixes.
//
//go:noinline
func Preallocated(n int) (squares []int64) {
	squares = make([]int64, 0, n)
	for i := range n {
		squares = append(squares, int64(i*i))
	}
	return
}
