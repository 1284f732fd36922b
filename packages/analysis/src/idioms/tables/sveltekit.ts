import { rows, type Table } from '../table.ts'

export const sveltekit: Table[] = [
  { from: ['@sveltejs/kit'], neverReturns: rows('redirect error'), responds: rows('json text fail') },
]
