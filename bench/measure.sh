# shellcheck shell=bash disable=SC2154 # bench/run sets $work, $runs and $gnu_time.
# Timing, memory and table rows.

shopt -s inherit_errexit 2>/dev/null || true

need() {
  for tool; do
    type -P "$tool" >/dev/null || { echo "bench/run: $tool is not on PATH" >&2 && exit 2; }
  done
}

enter_copy_of_goroot() {
  cp -RL "$(go env GOROOT)" "$work/goroot"
  chmod -R u+w "$work/goroot"
  # Writing the copy out would take a core from the first command that is timed.
  sync
  export GOROOT=$work/goroot PATH=$work/goroot/bin:$PATH GOTOOLCHAIN=local
  cd "$GOROOT/src" || exit
}

# Usage: seconds COMMAND [HYPERFINE-OPTION...]
# Prints the median. Status $findings, or 1, means findings; any other is a failure, whose time
# means nothing.
seconds() {
  local command=$1
  shift
  (($#)) || set -- --warmup 1 --runs "$runs"
  echo "timing $command" >&2
  if ! hyperfine --shell none --style none --ignore-failure="${findings:-1}" --export-json "$work/times.json" \
    "$@" -- "$command" 2>"$work/hyperfine.log"; then
    cat "$work/hyperfine.log" >&2
    exit 2
  fi
  jq '.results[0].median' "$work/times.json"
}

# Usage: peak COMMAND...
# Prints the seconds and the peak resident megabytes of one run.
peak() {
  command "$gnu_time" -f '%e %M' -o "$work/peak" "$@" >/dev/null 2>"$work/peak.log" || (($? == 1)) ||
    { cat "$work/peak.log" >&2 && exit 2; }
  awk 'END { printf "%s %.0f\n", $1, $2 * 1024 / 1e6 }' "$work/peak"
}

megabytes() {
  local both
  both=$(peak "$@") || exit
  echo "${both#* } MB"
}

ratio() {
  awk -v a="$1" -v b="$2" 'BEGIN { printf "%.1fx", a / b }'
}

as_time() {
  awk -v s="$1" 'BEGIN { printf (s < 1 ? "%.3f s" : "%.2f s"), s }'
}

row() {
  printf '| %s ' "$@"
  echo '|'
}

heading() {
  row "$@"
  printf '|---%.0s' "$@"
  echo '|'
}

# Usage: compare WORK OURS THEIRS MUST AIM
compare() {
  row "$1" "$(as_time "$2")" "$(as_time "$3")" "$(ratio "$3" "$2")" "$4" "$5"
}
