import { existsSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { killCommandsOf, killGroup, type Order } from '@redproof/base/process'

const pids = new Set<number>()
const folders: string[] = []
for await (const line of createInterface({ input: process.stdin })) {
  const [type, what] = JSON.parse(line) as Order
  if (type === 'clear') folders.push(what)
  else if (type === 'kill') pids.add(what)
  else pids.delete(what)
}
for (const pid of pids) killGroup(pid, true)
// A run that could end in order has removed these itself.
for (const folder of folders.filter(existsSync)) {
  killCommandsOf(Number(process.argv[2]))
  ;(await import('../confine/confine.ts')).settleAbandoned(folder)
}
