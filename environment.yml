# What pre-commit installs for the conda hooks of .pre-commit-hooks.yaml.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - openjdk=17
  - maven>=3.9,<4
