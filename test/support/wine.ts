// Node's own Windows build, under Wine. `.ci/run` installs both and sets the variable.
import { tmpdir } from 'node:os'
import path from 'node:path'
import { crc32 } from 'node:zlib'

export const windowsNode = process.env.REDPROOF_TEST_NODE_WINDOWS
export const windowsInstall = path.join(import.meta.dirname, '../../.cache/windows')
/** Holds the packages, and beside them the projects. Wine can't follow links, and a project may not lie in this one. */
export const windowsHome = path.join(tmpdir(), `redproof-wine-${crc32(import.meta.dirname)}`)

/** The arguments of `sh` that run a script. Node can't use a pipe that Wine hands it, so the output goes by a file. */
export function underWine(script: string, args: string[]) {
  const line = 'out=$(mktemp); wine "$@" </dev/null >"$out" 2>&1; code=$?; cat "$out"; rm "$out"; exit $code'
  return {
    args: ['-c', line, 'sh', windowsNode!, `Z:${script}`, ...args],
    env: {
      LANG: 'C.UTF-8',
      WINEPREFIX: path.join(windowsInstall, 'prefix'),
      WINEDEBUG: '-all',
      WINEDLLOVERRIDES: 'mscoree,mshtml=',
      WINEPATH: `Z:${path.dirname(windowsNode!)}`,
    },
  }
}
