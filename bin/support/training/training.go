// Package training is what noalias reads while its class-data archive is recorded.
package training

import (
	"fmt"
	"os"
	"strconv"
)

// Odd has a named result.
func Odd(numbers []int) (odd []int) {
	for _, n := range numbers {
		if n%2 == 1 {
			odd = append(odd, n)
		}
	}
	return odd
}

// Parse has an inlined call in a loop of known length.
func Parse(words []string) ([]int, error) {
	var numbers []int
	for _, word := range words {
		n, err := strconv.Atoi(word)
		if err != nil {
			return nil, fmt.Errorf("%q: %w", word, err)
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

// Touch defers in a loop.
func Touch(names []string) {
	for _, name := range names {
		file, _ := os.Create(name)
		defer file.Close() //noalias:ignore aliased a directive that matches nothing
	}
}
