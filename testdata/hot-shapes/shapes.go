// Package shapes has code whose heap profile is easy to misread.
package shapes

import (
	"bytes"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
)

type Row struct{ a, b, c, d *int }

// Pointers has its first arrays on the stack, and its elements have the size of the last of those.
//
//go:noinline
func Pointers(more func() bool) []*Row {
	var rows []*Row
	for more() {
		rows = append(rows, &Row{})
	}
	return rows
}

type Blob struct{ data []byte }

// Set is called once for each Blob.
func (b *Blob) Set(data []byte) {
	b.data = append(b.data, data...)
}

type Page struct{ data []byte }

func (p *Page) write(data []byte) {
	p.data = append(p.data, data...)
}

type Note struct{ data []byte }

func Copied(data []byte) []byte {
	var note Note
	note.data = append(note.data, data...)
	return note.data
}

func Twice(data []byte) *Page {
	page := new(Page)
	page.write(data)
	page.write(data)
	return page
}

func Print(n int) []byte {
	buf := new(bytes.Buffer)
	for i := range n {
		fmt.Fprintf(buf, "%d,", i)
	}
	return buf.Bytes()
}

func Keys(seq iter.Seq[int]) []int {
	return slices.Collect(seq)
}

func Sorted(seq iter.Seq[int]) []int {
	return slices.Sorted(seq)
}

func Read(r io.Reader) []byte {
	data, _ := io.ReadAll(r)
	return data
}

//go:noinline
func Pairs(more func() bool) []string {
	var out []string
	for more() {
		out = append(out, "key", "value")
	}
	return out
}

func Prepend(more func() bool) []string {
	var out []string
	for more() {
		out = append(out, out[:min(len(out), 3)]...)
		if len(out)%1000 == 0 {
			out = append([]string{"head"}, out...)
		}
	}
	return out
}

type Tracker struct{ Seen []Row }

func Track(n int) *Tracker {
	t := &Tracker{}
	t.Seen = make([]Row, 0, 2)
	for t.short(n) {
		t.Seen = append(t.Seen, Row{})
	}
	return t
}

func (t *Tracker) short(n int) bool { return len(t.Seen) < n }

type Names []string

func (n *Names) add(name string) {
	*n = append(*n, name)
}

// Gather has no statement of its own that a guard could go above.
func Gather(more func() bool) Names {
	var names Names
	for more() {
		names.add("name")
	}
	return names
}

func Checked(more func() bool) string {
	var text strings.Builder
	for more() {
		if _, err := text.WriteString("some words"); err != nil {
			return ""
		}
	}
	return text.String()
}

// Lex grows its slice in too many places to guard each.
func Lex(text string) []Row {
	var tokens []Row
	for _, c := range text {
		switch c {
		case 'a':
			tokens = append(tokens, Row{})
		case 'b':
			tokens = append(tokens, Row{})
		case 'c':
			tokens = append(tokens, Row{})
		case 'd':
			tokens = append(tokens, Row{})
		case 'e':
			tokens = append(tokens, Row{})
		}
	}
	return tokens
}

// Window loses capacity with each element that it drops.
func Window(text string) []Row {
	var rows []Row
	for _, c := range text {
		switch c {
		case 'a':
			rows = append(rows, Row{})
		case 'b':
			rows = append(rows, Row{})
		case 'c':
			rows = append(rows, Row{})
		case 'd':
			rows = append(rows, Row{})
		case 'e':
			rows = append(rows, Row{})
		default:
			rows = rows[1:]
		}
	}
	return rows
}
