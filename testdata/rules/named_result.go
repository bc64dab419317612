package rules

func Kept(in []int) (kept []int) {
	for _, v := range in {
		if keep(v) {
			kept = append(kept, v) // want warning named-result `^build `kept` in a local variable: .*runtimefreegc`
		}
	}
	return
}

func OncePerSlice(in []int) (out []int) {
	out = append(out, 0) // want warning named-result `named result`
	for _, v := range in {
		if keep(v) {
			out = append(out, v) // want all note named-result `named result`
		}
	}
	return
}

func AlsoBlocked(in []int) (out []int) {
	for _, v := range in {
		if keep(v) {
			out = append(out, double(v)) // want note named-result `likely size .* is a named result$`
		}
	}
	return
}

func NamedWords(in []string) (words []string) {
	for _, w := range in {
		words = append(words, w) // want warning preallocate `^preallocate `len\(in\)` `
	}
	return
}

func NoLoop(x int) (out []int) {
	out = append(out, x) // want all note named-result `is a named result$`
	return
}

func Recovered(rescue func(), in []int) (out []int) {
	defer rescue()
	for _, v := range in {
		if keep(v) {
			out = append(out, v) // want warning named-result `^build `out` in a local variable, and assign it later`
		}
	}
	return
}

var _ = func(in []int) (out []int) {
	for _, v := range in {
		out = append(out, v) // want warning named-result `^preallocate `len\(in\)` `
	}
	return
}

func FilteredWords(in []string) (words []string) {
	for _, w := range in {
		if w != "" {
			words = append(words, w) // want note named-result `likely size .* reallocated and copied`
		}
	}
	return
}

func alwaysInlined(in chan int) (out []int) {
	for v := range in {
		out = append(out, v) // want note named-result `^build `out` in a local variable:`
	}
	return
}

func Inliner() { sink = alwaysInlined(nil) }

func Scaled(rgb [3]int32) (out []int32) {
	for _, c := range rgb {
		out = append(out, c*2) // want all note named-result `^no change is needed`
	}
	return
}
