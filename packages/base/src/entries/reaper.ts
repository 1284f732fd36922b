import { createInterface } from 'node:readline'
import { killGroup } from '../process/kill.ts'

const pids = new Set<number>()
for await (const line of createInterface({ input: process.stdin })) {
  const pid = Number(line)
  if (pid > 0) pids.add(pid)
  else pids.delete(-pid)
}
for (const pid of pids) killGroup(pid, true)
