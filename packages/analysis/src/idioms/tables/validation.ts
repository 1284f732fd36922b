import { rows, type Table } from '../table.ts'

export const validation: Table[] = [
  {
    from: ['zod', 'valibot'],
    sync: rows('parse safeParse'),
    givesObject: rows('safeParse safeParseAsync'),
    makesError: rows('flattenError prettifyError treeifyError flatten'),
  },
  { from: ['joi'], sync: rows('validate'), givesObject: rows('validate') },
]
