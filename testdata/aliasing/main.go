// Command aliasing runs the case that its argument names, and prints all that the case can have kept.
package main

import (
	"fmt"
	"os"
)

var (
	sink, kept, other []int64

	x     int64
	flag  bool
	table [2]int64
	boxes [1]any
	later func() int64
	never chan []int64
)

var cases = map[string]func(int){
	"copied":                     copied,
	"resliced":                   resliced,
	"redeclared":                 redeclared,
	"boxed":                      boxed,
	"elementAddress":             elementAddress,
	"elementRead":                elementRead,
	"elementReadAfterACall":      elementReadAfterACall,
	"elementWritten":             elementWritten,
	"elementAsAnIndex":           elementAsAnIndex,
	"passedInAnIndex":            passedInAnIndex,
	"passedInALength":            passedInALength,
	"passedInATarget":            passedInATarget,
	"passedInANilTest":           passedInANilTest,
	"passedInlined":              passedInlined,
	"passedByAddress":            passedByAddress,
	"capturedAndCalled":          capturedAndCalled,
	"convertedToAnArray":         convertedToAnArray,
	"copiedByCopy":               copiedByCopy,
	"appendedToAgain":            appendedToAgain,
	"inALaterSelectCase":         inALaterSelectCase,
	"inACaseAfterDefault":        inACaseAfterDefault,
	"inACaseAfterFallingThrough": inACaseAfterFallingThrough,
	"inAnInlinedLiteral":         inAnInlinedLiteral,
	"copiedFirst":                copiedFirst,
	"inALoop":                    inALoop,
	"measured":                   measured,
	"measuredInATarget":          measuredInATarget,
	"comparedWithNil":            comparedWithNil,
	"discarded":                  discarded,
	"overwritten":                overwritten,
	"addressKept":                addressKept,
	"capturedAndKept":            capturedAndKept,
	"notSent":                    notSent,
	"readInACaseAfterDefault":    readInACaseAfterDefault,
	"inACaseNotReached":          inACaseNotReached,
	"named":                      func(n int) { sink, other = named(n) },
	"returned":                   func(n int) { sink, other = returned(n) },
	"given":                      func(n int) { given(make([]int64, n)) },
	"neverInlined":               func(n int) { sink, other = neverInlined(n) },
}

//go:noinline
func fill(n int) []int64 {
	s := make([]int64, n)
	for i := range s {
		s[i] = 99
	}
	return s
}

//go:noinline
func keep(s []int64) []int64 { kept = s; return s }

//go:noinline
func keepAt(p *[]int64) int64 { kept = *p; return 0 }

//go:noinline
func call(f func() int64) int64 { return f() }

func first(s []int64) int64 { return s[0] }

// outgrow leaves a freed array for the next one to link to, so that freeing changes a first element.
//
//go:noinline
func outgrow(n int) (a, b []int64) {
	first, second := make([]int64, n), make([]int64, n)
	first = append(first, 1)
	second = append(second, 1)
	return first, second
}

func main() {
	const n = 64
	kept, other = fill(1), fill(1)
	sink, sink = outgrow(n)
	cases[os.Args[1]](n)
	sink = fill(n)
	fmt.Println(x, flag, kept[0], other[0])
}
