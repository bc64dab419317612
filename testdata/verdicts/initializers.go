package verdicts

// The second initializer runs first, so pong is costed first, and ping pays for it.
var (
	waits   = readsLate() + ping(1)
	runsNow = pong(1)
	late    = 1
)

func readsLate() int { return late }

func ping(n int) int {
	if n > 0 {
		return pong(n-1) + n + n
	}
	return 0
}

func pong(n int) int {
	if n > 0 {
		return ping(n-1) + n + n
	}
	return 0
}

func recursiveGroupInInitializationOrder(n int) {
	var s []int
	s = append(s, ping(n)) // want freed
	s = append(s, pong(n)) // want missed inlined-call
}
