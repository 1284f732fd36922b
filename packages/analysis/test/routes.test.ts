import { expect, test } from 'vitest'
import { outcomeOf } from './support.ts'

const outcomeWith = (more: string) =>
  outcomeOf('guardedBy', `router.get('/a', auth, async () => {})\n${more}`, ['auth', {}], [])

test.each([
  "router.get(['/b', '/c'], HANDLER)",
  'router.get(`${base}/b`, HANDLER)',
  'router.get(/b/, HANDLER)',
  "router.get('', HANDLER)",
  "router.get('name', '/b', HANDLER)",
  'router.route(paths.b).post(HANDLER)',
  "router[method]('/b', HANDLER)",
  "router.on('GET', '/b', HANDLER)",
  'for (const path of paths) router.get(path, HANDLER)',
  'admin.get(`/b/${version}`, HANDLER)',
  "admin.get(['/b'], HANDLER)",
])('a whole file is judged with its route %s', (route) => {
  expect(outcomeWith(route.replace('HANDLER', 'async () => {}'))).toBe('unguarded')
  expect(outcomeWith(route.replace('HANDLER', 'auth, async () => {}'))).toBe(true)
})

test.each(["router.get('env')", "router.on('error', () => {})", 'cache.get(key, () => {})'])('%s is no route', (call) =>
  expect(outcomeWith(call)).toBe(true),
)
