version: "2"
run:
  tests: false
  allow-parallel-runners: true
linters:
  default: none
  enable: [prealloc, nonamedreturns]
