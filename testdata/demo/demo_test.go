package demo

import (
	"strings"
	"testing"
)

func BenchmarkNamedResult(b *testing.B) {
	text := strings.Repeat("42 ", 100)
	for b.Loop() {
		NamedResult(text)
	}
}
