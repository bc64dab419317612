- id: noalias
  name: noalias
  description: Reports Go appends that waste memory, and defers that pile up.
  entry: bin/noalias --hook
  language: script
  types: [go]
  require_serial: true

- id: noalias-fix
  name: noalias (fix)
  description: Applies the safe fixes of noalias, then reports what is left.
  entry: bin/noalias --hook --fix
  language: script
  types: [go]
  require_serial: true
