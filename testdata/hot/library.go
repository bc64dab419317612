package hot

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"
)

func Join(words []string) string {
	var b strings.Builder
	for _, word := range words {
		b.WriteString(word)
		b.WriteByte(' ')
	}
	return b.String()
}

func Table(words []string) []byte {
	var buf bytes.Buffer
	buf.WriteString("words\n")
	for _, word := range words {
		fmt.Fprintln(&buf, word)
	}
	return buf.Bytes()
}

func Slurp(r io.Reader) int {
	all, _ := io.ReadAll(r)
	return len(all)
}

//go:noinline
func Encode(values []int) []byte {
	var text []byte
	for _, v := range values {
		text = strconv.AppendInt(text, int64(v), 10)
		text = separate(text)
	}
	return text
}

func separate(dst []byte) []byte {
	return append(dst, ", "...)
}
