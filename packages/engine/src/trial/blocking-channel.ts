// Questions that a worker asks in the middle of synchronous work, such as a `require`. Node's own channel can't be
// read without returning to the event loop, so these have a pipe of their own, with one line of JSON each way.
import fs from 'node:fs'
import type { Duplex } from 'node:stream'

export const blockingChannelFd = 4

export interface Reply {
  value?: unknown
  error?: Record<string, unknown>
}

// Taken now, because tests replace these, and a worker wraps them.
const { readSync, writeSync } = fs
const { parse, stringify } = JSON
const newline = 10

/** In the worker: asks the runner's side in the main process, and does nothing else until it has the answer. */
export function askAndWait<Answer>(question: unknown): Answer {
  const line = Buffer.from(`${stringify(question)}\n`)
  for (let written = 0; written < line.length;) written += writeSync(blockingChannelFd, line, written)
  const chunks: Buffer[] = []
  while (chunks.at(-1)?.at(-1) !== newline) {
    const chunk = Buffer.allocUnsafe(2 ** 16)
    const length = readSync(blockingChannelFd, chunk)
    if (length === 0) throw new Error('The main process has ended.')
    chunks.push(chunk.subarray(0, length))
  }
  const { value, error } = parse(Buffer.concat(chunks).toString()) as Reply
  if (error) throw Object.assign(new Error(), error)
  return value as Answer
}

/** In the main process. */
export function serveBlockingChannel(pipe: Duplex, reply: (question: unknown) => Promise<Reply>): void {
  let line = ''
  // A worker may be killed at any time.
  pipe.on('error', () => {})
  pipe.setEncoding('utf8').on('data', async (text: string) => {
    line += text
    if (!text.endsWith('\n')) return
    const question = parse(line) as unknown
    line = ''
    pipe.write(`${stringify(await reply(question))}\n`)
  })
}
