// Package relay carries a function of one package into another.
package relay

import "example.com/verdicts"

func Squares(n int) []int { return verdicts.Squares(n) }
