import { rows, type Table } from '../table.ts'

export const h3: Table[] = [
  { from: ['h3', 'nitropack'], makesError: rows('createError'), responds: rows('createError setResponseStatus') },
]
