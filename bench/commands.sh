# shellcheck shell=bash disable=SC2154 # bench/run sets $work, $runs and $repository.
# Every command and format on one repository.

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
  command_row --all ./...
  for format in json sarif github; do command_row --format "$format" ./...; done
  command_row --all --format sarif ./...
  command_row --tests ./...
  command_row --new-from-rev HEAD ./...
  for format in text json; do command_row sites --format "$format" ./...; done
  for format in text json markdown; do command_row stats --format "$format" ./...; done
  command_row --diff ./...
  command_row --fix ./...
  command_row "$file"
  command_row --hook "$file"
  command_row explain "$site"
  command_row explain named-result
  command_row --help
}

command_row() {
  local restore='git checkout --quiet -- .' time memory
  time=$(seconds "noalias $(printf '%q ' "$@")" --runs "$runs" --prepare "$restore")
  $restore
  memory=$(megabytes noalias "$@")
  row "\`noalias $*\`" "$(as_time "$time")" "$memory"
}
