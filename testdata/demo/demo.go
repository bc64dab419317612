// Package demo builds one slice in four ways. The compiler frees the outgrown arrays of the first.
package demo

func Local(numbers []int) []int {
	var odd []int
	for _, n := range numbers {
		if n%2 == 1 {
			odd = append(odd, n)
		}
	}
	return odd
}

func Aliased(numbers []int) []int {
	var rising []int
	for _, n := range numbers {
		if len(rising) == 0 || rising[len(rising)-1] < n {
			rising = append(rising, n)
		}
	}
	return rising
}

func PointerElements(words []string) []string {
	var long []string
	for _, word := range words {
		if len(word) > 8 {
			long = append(long, word)
		}
	}
	return long
}

func NamedResult(numbers []int) (odd []int) {
	for _, n := range numbers {
		if n%2 == 1 {
			odd = append(odd, n)
		}
	}
	return odd
}
