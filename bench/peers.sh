# shellcheck shell=bash disable=SC2154 # bench/run sets $work and $runs.
# The standard library, against golangci-lint and revive.

bench_peers() {
  need golangci-lint revive
  cp "$bench/golangci.yml" "$bench/revive.toml" "$work"
  export GOCACHE=$work/go-cache GOLANGCI_LINT_CACHE=$work/golangci-cache

  # A file is edited, so all of this runs on a copy of GOROOT.
  cp -RL "$(go env GOROOT)" "$work/goroot"
  chmod -R u+w "$work/goroot"
  export GOROOT=$work/goroot PATH=$work/goroot/bin:$PATH GOTOOLCHAIN=local
  cd "$GOROOT/src" || exit

  local golangci="golangci-lint run --config ../../golangci.yml"
  local edit="sh -c 'echo \"// edited \$\$\" >>net/http/server.go'"
  local few=$((runs < 5 ? runs : 5))
  local std std_memory file cold warm peer_file revive

  std=$(seconds "noalias std")
  std_memory=$(megabytes noalias std)
  cold=$(seconds "$golangci ./..." --runs 1)
  warm=$(seconds "$golangci ./..." --runs "$few")
  revive=$(seconds "revive -config ../../revive.toml ./..." --runs "$few")
  file=$(seconds "noalias net/http/server.go" --warmup 1 --runs "$runs" --prepare "$edit")
  peer_file=$(seconds "$golangci ./net/http" --runs "$few" --prepare "$edit")

  heading Work noalias Peer Ratio 'Must reach' Aim
  compare 'std, against golangci-lint cold' "$std" "$cold" 25x 40x
  compare 'std, against golangci-lint warm' "$std" "$warm" 1x 2x
  compare 'net/http/server.go edited, against golangci-lint warm' "$file" "$peer_file" 3x 5x
  compare 'std, against revive' "$std" "$revive" '' ''
  row 'peak memory on std' "$std_memory" '' '' '400 MB' '250 MB'
}

# Usage: compare WORK OURS THEIRS MUST AIM
compare() {
  row "$1" "$(as_time "$2")" "$(as_time "$3")" "$(ratio "$3" "$2")" "$4" "$5"
}
