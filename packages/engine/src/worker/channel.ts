import { parentPort } from 'node:worker_threads'
import type { FromWorker, ToWorker, Trial } from '../trial/protocol.ts'
import { own } from './pending-work.ts'

// Bound now, because tests replace and spy on these.
const port = parentPort
  ? { post: parentPort.postMessage.bind(parentPort), events: parentPort, handle: parentPort }
  : { post: process.send!.bind(process), events: process, handle: process.channel! }

const waiting = new Map<number, { resolve(value: unknown): void; reject(error: unknown): void }>()
let nextId = 0
let isInTrial = false

export function post(message: FromWorker): void {
  // On Windows each write to a pipe is a request, which must not pass for the tests' I/O.
  own(() => port.post(message))
}

/** During a trial the channel must not keep the event loop alive, or a test that waits for nothing can't be seen. */
function holdIfNeeded(): void {
  if (isInTrial && waiting.size === 0) port.handle.unref()
  else port.handle.ref()
}

/** Asks the runner's side in the main process. */
export function ask<Answer>(question: unknown): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const id = nextId++
    waiting.set(id, { resolve: resolve as (value: unknown) => void, reject })
    holdIfNeeded()
    post({ type: 'ask', id, question })
  })
}

export function onTrial(run: (trial: Trial) => Promise<FromWorker>): void {
  port.events.on('message', async (message: ToWorker) => {
    if (message.type === 'answer') {
      const asked = waiting.get(message.id)
      waiting.delete(message.id)
      holdIfNeeded()
      if (message.error) asked?.reject(Object.assign(new Error(), message.error))
      else asked?.resolve(message.value)
      return
    }
    isInTrial = true
    holdIfNeeded()
    const reply = await run(message.trial)
    isInTrial = false
    holdIfNeeded()
    post(reply)
  })
}
