// Package errors stands in for the real one: New is inlined.
package errors

type plain struct{ text string }

func (p *plain) Error() string { return p.text }

func New(text string) error { return &plain{text} }
