# shellcheck shell=bash disable=SC2154 # bench/run sets $work, $runs and $bench.
# Growth of the time with the input, on generated code.

bench_scale() {
  runs=$((runs < 3 ? runs : 3))
  heading Growing Lines Time 'Lines, ten times' Time Ratio 'At most'
  # The last three numbers of each are packages, functions in a package, and loops in a function.
  scale_row packages '100 20 2' '1000 20 2'
  scale_row 'one package' '1 2000 2' '1 20000 2'
  scale_row 'one function' '1 1 1000' '1 1 10000'
  nested=1 scale_row 'nested loops' '1 1 1000' '1 1 10000'
}

bench_huge() {
  local lines both
  lines=$(generate 2200 100 2)
  both=$(cd "$work/tree" && peak noalias --no-cache ./...)
  heading Lines Time 'Peak memory' 'At most'
  row "$lines" "$(as_time "${both% *}")" "${both#* } MB" '2000 MB'
}

# Usage: scale_row NAME SMALL LARGE
scale_row() {
  local cells=() times=() lines time
  for size in "$2" "$3"; do
    # shellcheck disable=SC2086 # A size is three numbers.
    lines=$(generate $size)
    time=$(cd "$work/tree" && seconds "noalias --no-cache ./..." --runs "$runs")
    cells+=("$lines" "$(as_time "$time")")
    times+=("$time")
  done
  row "$1" "${cells[@]}" "$(ratio "${times[1]}" "${times[0]}")" 12x
}

# Usage: generate PACKAGES FUNCTIONS LOOPS
# Writes a module to $work/tree and prints its number of lines.
generate() {
  rm -rf "$work/tree"
  mkdir "$work/tree"
  (
    cd "$work/tree" || exit
    printf 'module example.com/tree\n\ngo 1.26\n' >go.mod
    seq -f 'p%.0f' 1 "$1" | xargs mkdir
    awk -v packages="$1" -v functions="$2" -v loops="$3" -v nested="${nested-}" -f "$bench/generate.awk"
    find . -name '*.go' -exec cat {} + | wc -l | tr -d ' '
  )
}
