# shellcheck shell=bash disable=SC2154 # bench/run sets $bench, $runs and $edited.
# The language server beside gopls, on the same edits.

bench_editor() {
  need python3 gopls
  # gopls gets fewer edits, since each takes it far longer.
  local file edits=$((runs * 500)) fewer=$((runs * 20))
  heading Server 'First diagnostics' Edits 'Median, first 100' Median '95th percentile' \
    'CPU time an edit' 'Memory after a fifth' 'At the end'
  for file in "$(go env GOROOT)/src/net/http/server.go" "$edited"; do
    python3 "$bench/editor.py" "noalias, ${file##*/}" "$file" "$edits" noalias lsp
    python3 "$bench/editor.py" "gopls, ${file##*/}" "$file" "$fewer" gopls
  done
}
