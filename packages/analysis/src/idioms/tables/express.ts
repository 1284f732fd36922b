import { rows, type Table } from '../table.ts'

export const express: Table[] = [
  { from: ['express', 'router', '@koa/router', 'koa-router', 'polka'], mountsPrefix: rows('use') },
  { from: ['express-validator'], givesObject: rows('validationResult'), sync: rows('validationResult') },
]
