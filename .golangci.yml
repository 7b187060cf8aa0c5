version: "2"
run:
  build-tags: [ci]
linters:
  default: standard
  enable: [errorlint, gocritic, nilerr, revive, unconvert, unparam, usestdlibvars, wastedassign]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
