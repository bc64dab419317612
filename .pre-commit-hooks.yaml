# pre-commit 4.4 renames "script" to "unsupported_script", but still reads the old name. Earlier
# versions, which Debian and Ubuntu ship, would refuse this whole file for the new one.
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

# A conda hook cannot name a file of this repository, but its environment lies in the clone.
- id: noalias-conda
  name: noalias
  description: The hook noalias, with a JDK and Maven from conda-forge.
  entry: sh -c 'unset JAVA_HOME; exec "$CONDA_PREFIX/../bin/noalias" --hook "$@"' --
  language: conda
  types: [go]
  require_serial: true

- id: noalias-fix-conda
  name: noalias (fix)
  description: The hook noalias-fix, with a JDK and Maven from conda-forge.
  entry: sh -c 'unset JAVA_HOME; exec "$CONDA_PREFIX/../bin/noalias" --hook --fix "$@"' --
  language: conda
  types: [go]
  require_serial: true
