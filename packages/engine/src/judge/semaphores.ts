/** Limits how many tasks of one kind run at once. */
export interface Gates {
  pass<Value>(kind: string, limit: number, task: () => Promise<Value>): Promise<Value>
}

export function createGates(): Gates {
  const gates = new Map<string, { inside: number; waiting: (() => void)[] }>()
  return {
    async pass(kind, limit, task) {
      const gate = gates.get(kind) ?? { inside: 0, waiting: [] }
      gates.set(kind, gate)
      if (gate.inside < limit) gate.inside++
      else await new Promise<void>((resolve) => gate.waiting.push(resolve))
      try {
        return await task()
      } finally {
        const next = gate.waiting.shift()
        if (next) next()
        else gate.inside--
      }
    },
  }
}
