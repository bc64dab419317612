package rules

func Snapshot(n int) ([]int32, []int32) {
	var before []int32
	now := make([]int32, n)
	now, before = append(now, 1), now // want warning freed-while-aliased `frees the array that line 6 still uses`
	return now, before
}

func CopiedFirst(n int) ([]int32, []int32) {
	var before []int32
	now := make([]int32, n)
	before, now = now, append(now, 1) // want all note aliased `is copied`
	return now, before
}

func WouldExpose(n int) (now, before []int32) {
	now = make([]int32, n)
	now, before = append(now, 1), now // want all note named-result `is a named result$`
	return
}
