import { rows, type Table } from '../table.ts'

export const react: Table[] = [{ from: ['react'], handsBack: rows('cache useCallback') }]
