// Package demo builds slices in five ways. The compiler frees the outgrown arrays of the first, and
// --fix makes the last two allocate less.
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

func NamedResult(text string) (numbers []int) {
	value, negative, inNumber := 0, false, false
	for _, c := range text { // every number has a character after it
		switch {
		case '0' <= c && c <= '9':
			value, inNumber = 10*value+int(c-'0'), true
		case inNumber && (c == '_' || c == '\''): // as in 1_000
		case inNumber && c == 'k':
			value *= 1000
		case inNumber:
			if negative {
				value = -value
			}
			numbers = append(numbers, value)
			value, negative, inNumber = 0, c == '-', false
		default:
			negative = c == '-'
		}
	}
	return numbers
}

type User struct{ Name string }

func KnownLength(users []User) []string {
	var names []string
	for _, user := range users {
		names = append(names, user.Name)
	}
	return names
}
