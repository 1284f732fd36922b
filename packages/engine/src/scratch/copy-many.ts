// Copies many files, on several cores if that pays.
import { availableParallelism } from 'node:os'
import { setImmediate } from 'node:timers/promises'
import { distFile } from '@redproof/base'
import { onExit } from '@redproof/base/process'
import { type Copied, copyFile } from './copy-file.ts'

const filesPerTurn = 128
const mostThreads = 3
/** Starting a thread costs about as much as copying this many files, or checking eight times as many. */
const filesPerThread = 2000

export interface Batch {
  from: string[]
  to: string[]
  /** Given if earlier copies may be there. */
  receipts?: Float64Array
}

export interface SharedBatch extends Batch {
  /** The next file to take, and how many threads are at work. */
  counters: Int32Array
  /** The three numbers of each `Copied`. NaN until it is made. */
  results: Float64Array
}

const [next, busy] = [0, 1]

/** Returns a function that gives the result for an index of the batch. */
export async function copyMany(batch: Batch): Promise<(index: number) => Copied> {
  const count = batch.from.length
  const counters = new Int32Array(new SharedArrayBuffer(8))
  const results = new Float64Array(new SharedArrayBuffer(count * 24)).fill(Number.NaN)
  const shared = { ...batch, counters, results }
  function stopThreads() {
    Atomics.store(counters, next, count)
    for (let left; (left = Atomics.load(counters, busy)) > 0;) Atomics.wait(counters, busy, left)
  }
  const withdraw = onExit(stopThreads)
  try {
    await startThreads(shared)
    // Other workers' commands are waiting to be heard.
    for (const _ of turnsOf(shared)) await setImmediate()
  } finally {
    withdraw()
    stopThreads()
  }
  return (index) => {
    const [signature, receipt, bytes] = [results[index * 3]!, results[index * 3 + 1]!, results[index * 3 + 2]!]
    // What a thread failed at is done again here, where its error can be told.
    return Number.isNaN(bytes)
      ? copyFile(batch.from[index]!, batch.to[index]!, new Set())
      : { signature, receipt, bytes }
  }
}

async function startThreads(workerData: SharedBatch): Promise<void> {
  const worth = workerData.from.length / filesPerThread / (workerData.receipts ? 8 : 1)
  const count = Math.min(mostThreads, availableParallelism() - 1, Math.floor(worth))
  if (count === 0) return
  const { Worker } = await import('node:worker_threads')
  for (let started = 0; started < count; started++) {
    new Worker(distFile('copy-thread.js'), { workerData, execArgv: [], env: {} }).on('error', () => {}).unref()
  }
}

function* turnsOf({ from, to, receipts, counters, results }: SharedBatch): Generator<void> {
  const known = receipts && new Set(receipts)
  for (let start; (start = Atomics.add(counters, next, filesPerTurn)) < from.length;) {
    for (let index = start; index < Math.min(start + filesPerTurn, from.length); index++) {
      const { signature, receipt, bytes } = copyFile(from[index]!, to[index]!, known)
      results[index * 3] = signature
      results[index * 3 + 1] = receipt
      results[index * 3 + 2] = bytes
    }
    yield
  }
}

/** A thread's part. */
export function helpWith(batch: SharedBatch): void {
  Atomics.add(batch.counters, busy, 1)
  try {
    Array.from(turnsOf(batch))
  } finally {
    Atomics.sub(batch.counters, busy, 1)
    Atomics.notify(batch.counters, busy)
  }
}
