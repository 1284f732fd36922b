/** Limits how many tasks of one kind run at once. */
export interface Semaphores {
  pass<Value>(kind: string, limit: number, task: () => Promise<Value>): Promise<Value>
}

export function createSemaphores(): Semaphores {
  const semaphores = new Map<string, { inside: number; waiting: (() => void)[] }>()
  return {
    async pass(kind, limit, task) {
      const semaphore = semaphores.get(kind) ?? { inside: 0, waiting: [] }
      semaphores.set(kind, semaphore)
      if (semaphore.inside < limit) semaphore.inside++
      else await new Promise<void>((resolve) => semaphore.waiting.push(resolve))
      try {
        return await task()
      } finally {
        const next = semaphore.waiting.shift()
        if (next) next()
        else semaphore.inside--
      }
    },
  }
}
