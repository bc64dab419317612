package main

import (
	"bytes"
	"io"
	"os"
	"strings"
	"unicode/utf8"
)

func readInMemory() any {
	text := strings.Join(lines, "")
	var out []any
	for _, r := range []io.Reader{strings.NewReader(text), bytes.NewBufferString(text), strings.NewReader(""), io.LimitReader(strings.NewReader(text), 999)} {
		all := slurp(r)
		out = append(out, all, cap(all), slurp(r))
	}
	return append(out, slurp(bytes.NewReader([]byte(text))))
}

func slurp(r io.Reader) []byte {
	all, _ := io.ReadAll(r) // fixed by known-size
	return all
}

// The fixes of hot-append for both slices want a variable of the same name.
func twoSums() any {
	defer func() {}()
	table := rows
	first := []int{}
	for _, row := range table {
		first = append(first, row...)
	}
	all := sum(first)

	second := []int{}
	for _, row := range table {
		second = append(second, row...)
	}
	return all + sum(second)
}

func readFile() any {
	file, err := os.Open("large.txt")
	if err != nil {
		return err
	}
	defer file.Close()
	all, err := io.ReadAll(file) // fixed by known-size
	return []any{string(all), err}
}

func readRestOfFile() any {
	file, _ := os.Open("large.txt")
	defer file.Close()
	file.Seek(9, io.SeekStart)
	all, _ := io.ReadAll(file)
	return string(all)
}

func joined() any {
	var b strings.Builder // fixed by known-size
	b.WriteByte('[')
	for i, line := range lines {
		if i > 0 {
			b.WriteString(", ")
		}
		if len(line) > 99 {
			b.WriteString(line[:99])
		} else if line != "" {
			b.WriteString(line)
		} else {
			b.WriteRune('-')
		}
	}
	b.WriteString(lines[1])
	return b.String()
}

func threePieces() any {
	b := &bytes.Buffer{} // fixed by known-size
	b.WriteString(lines[1])
	b.WriteString("://")
	b.WriteString(lines[3])
	return b.String()
}

func piecesFromCalls() any {
	calls := 0
	next := func() string { calls++; return lines[calls] }
	var b strings.Builder
	b.WriteString(next())
	b.WriteString(next())
	return b.String()
}

func piecesThatStop() any {
	var b strings.Builder
	for _, line := range lines {
		if b.Len() > 999 {
			break
		}
		b.WriteString(line)
	}
	return b.String()
}

func escaped() any {
	return []string{escape(lines[1]), escape(lines[3]), escape(""), escape("\xff,")}
}

func escape(text string) string {
	b := make([]byte, 0, len(text)+len(lines)) // fixed by known-size
	for _, r := range text {
		switch {
		case r == ',':
			b = append(b, '%', byte(len(text)))
		case r == ' ':
			b = append(b, "_"...)
			b = append(b, []byte(text[:1])...)
		case r < utf8.RuneSelf:
			b = utf8.AppendRune(b, r+rune(len(b)%2))
		default:
			b = append(b, 0, 0, 0, 0)
			n := utf8.EncodeRune(b[len(b)-4:], r)
			b = b[:len(b)-4+n]
		}
	}
	return string(b)
}

func editedAfterCopy() any {
	b := make([]byte, 0, len(lines[1]))
	b = append(b, lines[1]...)
	text := string(b)
	b[0] = '!'
	return text + string(b)
}

func lengthsInOneAppend() any {
	b := make([]byte, 0, len(lines[1])+2)
	b = append(b, lines[1]...)
	b = append(b, byte(len(b)), byte(len(b)))
	return string(b)
}

func mostlySpare() any {
	b := make([]byte, 0, 9*len(lines[1]))
	b = append(b, lines[1]...)
	return string(b)
}

func paddedWrongly() any {
	b := make([]byte, 0, len(lines[1])+4)
	b = append(b, lines[1]...)
	b = append(b, 0, 0, 0, 0)
	n := utf8.EncodeRune(b[len(b)-4:], 'é')
	b = b[:len(b)-3+n]
	return string(b)
}

func indexed() any {
	byIndex := map[int]string{} // fixed by known-size
	for i, line := range lines {
		byIndex[i] = line
	}
	return byIndex
}

func keysThatRepeat() any {
	seen := map[int]bool{}
	for _, line := range lines {
		seen[len(line)] = true
	}
	return seen
}

var _ = try(
	indexed,
	keysThatRepeat,
	readInMemory,
	readFile,
	readRestOfFile,
	joined,
	threePieces,
	piecesFromCalls,
	piecesThatStop,
	escaped,
	editedAfterCopy,
	lengthsInOneAppend,
	mostlySpare,
	paddedWrongly,
	twoSums,
)
