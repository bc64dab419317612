name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
          cache: maven
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          cache: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
          cache: maven
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          cache: false
      - name: Run the unit tests
        shell: bash
        run: mvn --batch-mode --no-transfer-progress '-P!lint' verify
      - name: Run the launcher
        if: runner.os == 'macOS'
        working-directory: testdata/demo
        run: |
          ../../bin/noalias --fix --exit-zero
          ../../bin/noalias go test -bench . -benchmem | grep ' 1 allocs/op'
      - name: Run the launcher by a quoted name on PATH, as the VS Code extension does
        if: runner.os == 'Windows'
        working-directory: testdata/demo
        shell: cmd
        run: |
          set "PATH=%GITHUB_WORKSPACE%\bin;%PATH%"
          cmd /d /s /c ""noalias" --fix --exit-zero" || exit /b 1
          call noalias.cmd go test -bench . -benchmem >"%RUNNER_TEMP%\benchmark.txt" || exit /b 1
          findstr /c:" 1 allocs/op" "%RUNNER_TEMP%\benchmark.txt"

  action:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          cache: false
      - uses: ./
        with:
          working-directory: bin/support/training
          sarif-file: noalias.sarif
          annotations: false
          fail-on-warnings: false
      - run: jq --exit-status '.runs[0].results | length > 0' noalias.sarif
