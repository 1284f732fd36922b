packages:
  - packages/*
  - test/runners/*
  - examples/*
  - examples/workspace/packages/*
autoInstallPeers: false
ignoredBuiltDependencies:
  - '@parcel/watcher'
  - '@swc/core'
  - esbuild
  - unrs-resolver
