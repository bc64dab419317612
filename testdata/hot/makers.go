package hot

//go:noinline
func NewBatch(name string) *Batch {
	return &Batch{
		name:  name,
		limit: 100,
	}
}

//go:noinline
func NewLog() *Log {
	return &Log{}
}
