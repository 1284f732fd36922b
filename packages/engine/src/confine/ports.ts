import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

/** The TCP ports on which anything on this machine listens. Undefined if the system doesn't say. */
export function listeningPorts(): number[] | undefined {
  const tables = ['/proc/net/tcp', '/proc/net/tcp6'].filter((file) => existsSync(file))
  if (tables.length > 0) {
    const rows = tables.map((file) => readFileSync(file, 'latin1')).join('')
    return [...rows.matchAll(/:(\w{4}) \w+:0000 0A /g)].map(([, port]) => Number.parseInt(port!, 16))
  }
  const { status, stdout } = spawnSync('netstat', ['-an'], { encoding: 'latin1', windowsHide: true })
  // The word for the state depends on the language, but only a listener has no peer.
  const rows = status === 0 ? stdout.matchAll(/^\s*tcp.*[.:](\d+)\s+\S+[.:][*0]\s/gim) : undefined
  return rows && [...rows].map(([, port]) => Number(port))
}
