import { rows, type Table } from '../table.ts'

export const reactRouter: Table[] = [
  { from: ['react-router', 'react-router-dom', '@remix-run'], responds: rows('json data redirect') },
  { from: ['@tanstack/react-router', '@tanstack/react-start'], responds: rows('json redirect setResponseStatus') },
]
