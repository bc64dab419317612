package slices

func Grow[S ~[]E, E any](s S, n int) S {
	return append(s, make(S, n)...)[:len(s)]
}

func Contains[S ~[]E, E comparable](s S, v E) bool { return len(s) > 0 && s[0] == v }

func ContainsFunc[S ~[]E, E any](s S, f func(E) bool) bool { return f(s[0]) }

func Reverse[S ~[]E, E any](s S)
