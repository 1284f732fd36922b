import { rows, type Table } from '../table.ts'

export const invariants: Table[] = [
  { from: ['node:assert', 'assert'], asserts: rows('assert ok strict') },
  {
    from: ['invariant', 'tiny-invariant', '@epic-web/invariant'],
    asserts: rows('invariant tinyInvariant invariantResponse'),
  },
]
