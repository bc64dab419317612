package builds

func max(a, b uint) uint { return a }
