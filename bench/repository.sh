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

  ours=$(seconds "noalias ./..." --runs "$runs" --prepare "$own")
  theirs=$(seconds "$golangci ./..." --warmup 1 --runs "$few" --prepare "$own")
  compare "$name, after an edit to $file, both warm" "$ours" "$theirs" 2x 4x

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
