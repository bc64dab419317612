name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - uses: actions/setup-go@v6 # the class-data archive is trained on the standard library
        with:
          go-version: "1.26"
          cache: false
      - run: mvn --batch-mode --no-transfer-progress -Pdist package
      - name: Run the archive, which must have the tag's version
        run: |
          tar -xzf cli/target/noalias-"${GITHUB_REF_NAME#v}"-*.tar.gz -C "$RUNNER_TEMP" --strip-components 1
          "$RUNNER_TEMP"/bin/noalias sites strings
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: cli/target/noalias-*.tar.gz
      - if: matrix.runner == 'ubuntu-latest'
        uses: actions/upload-artifact@v7
        with:
          name: portable
          path: |
            cli/target/noalias.jar
            cli/target/noalias-*-portable.zip

  windows:
    needs: build
    runs-on: windows-latest
    steps:
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - uses: actions/download-artifact@v8
        with:
          name: portable
      - name: Run the portable archive
        shell: pwsh
        run: |
          Expand-Archive noalias-*-portable.zip .
          & (Resolve-Path noalias-*-portable/bin/noalias.cmd) sites strings

  publish:
    needs: [build, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum noalias* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes noalias* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
