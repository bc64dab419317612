name: noalias

on:
  push:
    branches: [main]
  pull_request:

permissions:
  actions: read # the upload needs it in a private repository
  contents: read
  security-events: write

jobs:
  noalias:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go mod download # verdicts depend on what is inlined from dependencies
      - uses: OWNER/noalias@main # or a commit
        with:
          sarif-file: noalias.sarif
          annotations: false # code scanning annotates the pull request itself
          fail-on-warnings: false
      - uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: noalias.sarif
          category: noalias
