#!/usr/bin/env node
// Committed, because a package manager links a bin only if it exists before the build.
await import('../dist/cli.js')
