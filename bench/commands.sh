# shellcheck shell=bash disable=SC2154 # bench/run sets $work, $runs, $forget, $repository and $benchmarks.
# Every command and format on one repository, without cached results.

bench_commands() {
  need git
  # --fix writes, so all of this runs on a copy, which git restores.
  if [[ -n $repository ]]; then
    mkdir "$work/copy"
    tar -cf - -C "$repository" --exclude .git . | tar -xf - -C "$work/copy"
    cd "$work/copy" || exit
  else
    enter_copy_of_goroot
  fi
  chmod -R u+w .
  git init --quiet
  git add --all --force -- '*.go'
  git -c user.name=bench -c user.email=bench@example.com commit --quiet --no-verify --no-gpg-sign -m copy

  local site file
  noalias sites --format json ./... >"$work/sites.jsonl"
  site=$(jq -rs 'max_by(.causes | length) | "\(.file):\(.line)"' "$work/sites.jsonl")
  file=${site%:*}
  runs=$((runs < 3 ? runs : 3))

  heading "Command, in ${repository:-std}" Time 'Peak memory'
  command_row ./...
  for flag in --all --quiet --freeing=false --tests; do command_row "$flag" ./...; done
  for format in json sarif github gitlab markdown html; do command_row --format "$format" ./...; done
  command_row --all --format sarif ./...
  for flag in --new-from-rev --new-from-merge-base; do command_row "$flag" HEAD ./...; done
  for format in text json; do command_row sites --format "$format" ./...; done
  command_row sites --copies ./...
  for format in text json markdown html; do command_row stats --format "$format" ./...; done
  command_row --diff ./...
  command_row --fix ./...
  command_row "$file"
  command_row --hook "$file"
  command_row explain "$site"
  command_row explain named-result
  command_row --help
  editor_session "$file" >"$work/session"
  input=$work/session command_row lsp
  [[ -z $benchmarks ]] || profile_rows
}

# The time of measure is nearly all the go command's, which this first run has warmed.
profile_rows() {
  go test -o /dev/null -run '^$' -bench . -benchtime 100x -memprofilerate 1 \
    -memprofile heap.pprof "$benchmarks" >"$work/test.log"
  command_row --profile heap.pprof ./...
  command_row stats --profile heap.pprof ./...
  command_row measure --benchtime 100x "$benchmarks"
}

# Usage: editor_session FILE
# Prints what an editor says to open a file, get its hints and leave.
editor_session() {
  jq -nj --rawfile text "$1" --arg root "file://$PWD" --arg file "$1" '
    {uri: "\($root)/\($file)"} as $document
    | {id: 1, method: "initialize", params: {rootUri: $root, capabilities: {}}},
      {method: "textDocument/didOpen",
       params: {textDocument: ($document + {languageId: "go", version: 1, text: $text})}},
      {id: 2, method: "textDocument/inlayHint",
       params: {textDocument: $document,
                range: {start: {line: 0, character: 0}, end: {line: 100000, character: 0}}}},
      {id: 3, method: "shutdown"},
      {method: "exit"}
    | . + {jsonrpc: "2.0"} | tojson
    | "Content-Length: \(utf8bytelength)\r\n\r\n\(.)"'
}

command_row() {
  local restore='git checkout --quiet -- .' time memory
  time=$(seconds "noalias $(printf '%q ' "$@")" --runs "$runs" --prepare "sh -c '$restore; $forget'" \
    --input "${input:-/dev/null}")
  $restore
  $forget
  memory=$(megabytes noalias "$@" <"${input:-/dev/null}")
  row "\`noalias $*\`" "$(as_time "$time")" "$memory"
}
