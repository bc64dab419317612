# shellcheck shell=bash disable=SC2154 # bench/run sets $work, $runs, $bench, $forget and $repositories.
# Real repositories against golangci-lint, both with their caches.

bench_repositories() {
  need golangci-lint
  cp "$bench/golangci.yml" "$work"
  export GOLANGCI_LINT_CACHE=$work/golangci-cache
  heading Work noalias golangci-lint Ratio 'Must reach' Aim
  for source in "${repositories[@]}"; do
    (repository_rows "$source")
  done
}

repository_rows() {
  # Files are edited, so all of this runs on a copy.
  local name=${1##*/}
  mkdir "$work/$name"
  tar -cf - -C "$1" --exclude .git . | tar -xf - -C "$work/$name"
  cd "$work/$name" || exit
  chmod -R u+w .
  sync
  # Until its files are two seconds old, noalias compares their contents.
  sleep 3

  local golangci="golangci-lint run --config ../golangci.yml" few=$((runs < 5 ? runs : 5))
  local file ours theirs memory
  file=$(noalias sites --format json ./... | jq -rs 'group_by(.file) | max_by(length)[0].file')
  # A new function is seen by no other file's check. A new alias may be, so all are checked again.
  local own="sh -c 'echo \"func added\$\$() {}\" >>$file'"
  local seen="sh -c 'echo \"type added\$\$ = int\" >>$file'"

  ours=$(seconds "noalias ./...")
  theirs=$(seconds "$golangci ./...")
  compare "$name, untouched, both warm" "$ours" "$theirs" 3x 5x

  body_edit_rows

  ours=$(seconds "noalias ./..." --runs "$runs" --prepare "$own")
  theirs=$(seconds "$golangci ./..." --warmup 1 --runs "$few" --prepare "$own")
  compare "$name, after a new function in $file, both warm" "$ours" "$theirs" 2x 4x

  ours=$(seconds "noalias ./..." --runs "$few" --prepare "$seen")
  theirs=$(seconds "$golangci ./..." --runs "$few" --prepare "$seen")
  compare "$name, after an edit that makes noalias check everything" "$ours" "$theirs" '' ''

  ours=$(seconds "noalias $file" --runs "$runs" --prepare "$own")
  theirs=$(seconds "$golangci ./$(dirname "$file")" --warmup 1 --runs "$few" --prepare "$own")
  compare "$name, that edited file alone, against it warm" "$ours" "$theirs" 5x 10x

  $forget
  memory=$(megabytes noalias ./...)
  row "$name, peak memory, cold" "$memory" '' '' '200 MB' '150 MB'
}

# Adds a statement to each of 11 functions that are spread evenly over the module, one after another.
body_edit_rows() {
  local place edited edit
  go list -e -f '{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}' ./... |
    xargs grep -Hn -e '^// Code generated' -e '^func .*{$' |
    awk -F: '$3 ~ /^\/\// { generated = $1 } $1 != generated { print $1 ":" $2 }' >"$work/functions"
  awk -v all="$(wc -l <"$work/functions")" '(all < 11 || NR % int(all / 11) == 0) && n++ < 11' "$work/functions" >"$work/places"
  : >"$work/edits"
  while IFS= read -r place <&3; do
    edited=${place%:*}
    edit="sh -c 'sed -i.old \"${place##*:}s/\$/ _ = \$\$;/\" $edited && rm $edited.old'"
    row "$(seconds "noalias ./..." --runs 1 --prepare "$edit")" "$(seconds "$golangci ./..." --runs 1)" \
      "$(seconds "noalias $edited" --runs 1 --prepare "$edit")" "$(seconds "$golangci ${edited%/*}" --runs 1)" >>"$work/edits"
    # Both see the second edit before the next function's turn.
    seconds "noalias ./..." --runs 1 >/dev/null
    seconds "$golangci ./..." --runs 1 >/dev/null
  done 3<"$work/places"
  compare "$name, after a new statement, both warm" "$(median_of 1)" "$(median_of 2)" 2x 4x
  compare "$name, that statement's file alone, against it warm" "$(median_of 3)" "$(median_of 4)" 5x 10x
}

median_of() {
  awk -v column="$1" '{ print $(2 * column) }' "$work/edits" | jq -s 'sort | .[length / 2 | floor]'
}
