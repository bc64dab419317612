// Package consumer inlines a function of a package that it does not import.
package consumer

import "example.com/verdicts/relay"

var Squares = relay.Squares(len(Name)) // copy inlined freed

var Name string
