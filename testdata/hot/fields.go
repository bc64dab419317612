package hot

type Batch struct {
	name  string
	limit int
	rows  []Point
}

func (b *Batch) Add(p Point) {
	b.rows = append(b.rows, p)
}

func (b *Batch) Len() int { return len(b.rows) }

// A Log shows whether it is nil, and most stay empty.
type Log struct {
	Lines []string
}

func (l *Log) Print(line string) { l.Lines = append(l.Lines, line) }

// A Tape is one slice with two appends.
type Tape struct {
	cells []int64
}

func (t *Tape) Left(v int64) {
	t.cells = append(t.cells, -v)
}

func (t *Tape) Right(v int64) {
	t.cells = append(t.cells, v)
}

type Stack[T any] struct {
	items []T
}

func (s *Stack[T]) Push(item T) {
	s.items = append(s.items, item)
}
