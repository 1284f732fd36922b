import { rows, type Table } from '../table.ts'

/** Packages of statuses and HTTP errors. */
export const http: Table[] = [
  { from: ['http-status-codes', 'http-status', '@hapi/boom', 'stoker'], statuses: rows('*') },
  { from: ['http-errors', '@hapi/boom', 'boom'], makesError: rows('*'), responds: rows('*') },
]
