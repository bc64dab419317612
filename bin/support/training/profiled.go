package training

import "strings"

// A Table has a field that is sized where it is made.
type Table struct {
	name string
	rows []string
}

// NewTable makes the only kind.
//
//go:noinline
func NewTable(name string) *Table {
	return &Table{
		name: name,
	}
}

// Add outgrows the field.
func (t *Table) Add(row string) {
	t.rows = append(t.rows, row)
}

// Text outgrows a builder.
func (t *Table) Text() string {
	var b strings.Builder
	for _, row := range t.rows {
		b.WriteString(row)
	}
	return b.String()
}

// Lines outgrows a long slice.
//
//go:noinline
func Lines(next func() bool) []string {
	var lines []string
	for next() {
		lines = append(lines, "")
	}
	return lines
}
