packages:
  - packages/*
  - test/runners/*
  - examples/*
  - examples/workspace/packages/*
autoInstallPeers: false
ignoredBuiltDependencies:
  - '@swc/core'
  - esbuild
  - unrs-resolver
