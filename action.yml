name: noalias
description: Finds Go appends that waste memory, and defers that pile up.

inputs:
  patterns:
    description: Packages or files to check, separated by white space. Empty checks every module.
    default: ""
  flags:
    description: Flags for noalias, separated by white space.
    default: ""
  working-directory:
    description: The directory to run in, relative to the workspace.
    default: .
  sarif-file:
    description: Where to write SARIF, relative to the workspace. Empty writes none.
    default: ""
  annotations:
    description: Whether warnings become annotations. With "all", notes do too. The log has every finding.
    default: "true"
  summary:
    description: Whether every finding and the census go into the job summary.
    default: "true"
  fail-on-warnings:
    description: Whether a warning fails the step. Code that cannot be checked always does.
    default: "true"

runs:
  using: composite
  steps:
    - uses: actions/setup-java@v5
      with:
        distribution: temurin
        java-version: "17"
        overwrite-settings: false
    - run: '"$GITHUB_ACTION_PATH/bin/support/action"'
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PATTERNS: ${{ inputs.patterns }}
        FLAGS: ${{ inputs.flags }}
        SARIF_FILE: ${{ inputs.sarif-file }}
        ANNOTATIONS: ${{ inputs.annotations }}
        SUMMARY: ${{ inputs.summary }}
        FAIL_ON_WARNINGS: ${{ inputs.fail-on-warnings }}
