# shellcheck shell=bash disable=SC2154 # bench/run sets $work, $runs, $bench and $forget.
# The standard library, against golangci-lint, prealloc and revive.

bench_peers() {
  need golangci-lint prealloc revive
  cp "$bench/golangci.yml" "$bench/revive.toml" "$work"
  export GOCACHE=$work/go-cache GOLANGCI_LINT_CACHE=$work/golangci-cache

  # A file is edited, so all of this runs on a copy of GOROOT.
  enter_copy_of_goroot

  # The package has 14,000 lines, and this file has appends in loops that call into others.
  local edited=crypto/tls/common.go
  local edit="sh -c 'echo \"// edited \$\$\" >>$edited'"
  local golangci="golangci-lint run --config ../../golangci.yml"
  local few=$((runs < 5 ? runs : 5))
  local std std_warm std_memory file cold warm peer_file prealloc prealloc_file revive

  std=$(seconds "noalias std" --warmup 1 --runs "$runs" --prepare "$forget")
  std_warm=$(seconds "noalias std")
  $forget
  std_memory=$(megabytes noalias std)
  cold=$(seconds "$golangci ./..." --runs 1)
  warm=$(seconds "$golangci ./..." --runs "$runs")
  file=$(seconds "noalias $edited" --warmup 1 --runs "$runs" --prepare "$edit")
  peer_file=$(seconds "$golangci ./${edited%/*}" --runs "$few" --prepare "$edit")
  # prealloc's status for findings is 3.
  prealloc=$(findings=3 seconds "prealloc -test=false std" --warmup 1 --runs "$few")
  prealloc_file=$(findings=3 seconds "prealloc -test=false ./${edited%/*}" --runs "$few" --prepare "$edit")
  revive=$(seconds "revive -config ../../revive.toml ./..." --runs "$few")

  heading Work noalias Peer Ratio 'Must reach' Aim
  compare 'std, against golangci-lint, both cold' "$std" "$cold" 35x 50x
  compare 'std, against golangci-lint, both warm' "$std_warm" "$warm" 3x 5x
  compare "$edited edited, against golangci-lint warm" "$file" "$peer_file" 5x 10x
  compare 'std cold, against prealloc warm' "$std" "$prealloc" '' ''
  compare "$edited edited, against prealloc warm" "$file" "$prealloc_file" '' ''
  compare 'std cold, against revive' "$std" "$revive" '' ''
  row 'peak memory on std' "$std_memory" '' '' '200 MB' '150 MB'
}
