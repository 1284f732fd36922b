packages:
  - packages/*
  - test/runners/*
  - examples/*
autoInstallPeers: false
ignoredBuiltDependencies:
  - '@swc/core'
  - esbuild
  - unrs-resolver
