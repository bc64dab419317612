// Package utf8 stands in for the real one.
package utf8

func RuneCountInString(text string) (count int) {
	for range text {
		count++
	}
	return count
}
