import { rows, type Table } from '../table.ts'

export const tasks: Table[] = [
  { from: ['p-retry', 'async-retry', 'p-timeout'], awaits: rows('pRetry asyncRetry pTimeout') },
  { from: ['p-limit'], awaits: rows('pLimit()()') },
  { from: ['p-queue'], awaits: rows('add') },
  { from: ['async-mutex'], awaits: rows('runExclusive') },
  { from: ['@sentry', '@opentelemetry/api'], awaits: rows('startSpan startActiveSpan') },
]
