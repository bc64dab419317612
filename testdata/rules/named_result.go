package rules

func Kept(in []int) (kept []int) {
	for _, v := range in {
		if keep(v) {
			kept = append(kept, v) // want warning named-result `^outgrown arrays of kept are not freed: it is a named result \(line 3\); build it in a local variable$`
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
			out = append(out, double(v)) // want warning named-result `named result \(line 22\) and double \(line 25\) is inlined in the loop`
		}
	}
	return
}

func NamedWords(in []string) (words []string) {
	for _, w := range in {
		words = append(words, w) // want note named-result `its elements \(string\) hold pointers; preallocate len\(in\)$`
	}
	return
}

func NoLoop(x int) (out []int) {
	out = append(out, x) // want all note named-result `named result \(line 38\)$`
	return
}

func Recovered(rescue func(), in []int) (out []int) {
	defer rescue()
	for _, v := range in {
		if keep(v) {
			out = append(out, v) // want warning named-result `if no deferred call needs the partial result`
		}
	}
	return
}

var _ = func(in []int) (out []int) {
	for _, v := range in {
		out = append(out, v) // want warning named-result `preallocate len\(in\), or build it in a local variable$`
	}
	return
}
