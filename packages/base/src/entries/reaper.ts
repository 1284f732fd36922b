import { createInterface } from 'node:readline'
import { killProcessGroup } from '../process/kill-worker.ts'

const pids = new Set<number>()
for await (const line of createInterface({ input: process.stdin })) {
  const pid = Number(line)
  if (pid > 0) pids.add(pid)
  else pids.delete(-pid)
}
for (const pid of pids) killProcessGroup(pid)
