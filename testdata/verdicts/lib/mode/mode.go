// Package mode is reached only through lib, so its bodies are there only if lib passes them on.
package mode

type Mode int

func (m Mode) InlinedByLib() bool { return m&1 != 0 }

func (m Mode) NotInlinedByLib() bool { return m&2 != 0 }
