// Compiled, never run. Each `@ts-expect-error` fails the type check if its line compiles.
import { expect } from 'vitest'
import { acceptsAndRejects, load, recorder, table } from '../src/index.ts'

declare function price(sku: string, count?: number): Promise<{ cents: number; tags: string[] }>
declare function isEmail(text: string): boolean

await table(price, [
  { args: ['a'], returns: { cents: 1, tags: [] } },
  { name: 'matchers', args: ['a', 2], returns: { cents: expect.any(Number), tags: [expect.any(String)] } },
  { args: [''], throws: RangeError },
  { args: [''], throws: /empty/ },
  // @ts-expect-error an argument of the wrong type
  { args: [1], throws: true },
  // @ts-expect-error too few arguments
  { args: [], throws: true },
  // @ts-expect-error too many arguments
  { args: ['a', 1, 2], throws: true },
  // @ts-expect-error a result of the wrong type
  { args: ['a'], returns: { cents: '1', tags: [] } },
  // @ts-expect-error a row that expects nothing
  { args: ['a'] },
  // @ts-expect-error a row that expects both
  { args: ['a'], returns: { cents: 1, tags: [] }, throws: true },
])
await table(isEmail, [{ args: ['a@b'], returns: true }] as const)

await acceptsAndRejects(isEmail, { good: ['a@b'], bad: [''] })
// @ts-expect-error both lists are needed
await acceptsAndRejects(isEmail, { good: ['a@b'] })
// @ts-expect-error an input of the wrong type
await acceptsAndRejects(isEmail, { good: ['a@b'], bad: [1] })

const untyped = await load('src/a.ts', { expose: ['isStale'] })
await table(untyped.isStale, [{ args: [1, 'a'], returns: true }])
const typed = await load<{ isEmail: typeof isEmail }>('src/a.ts', { stubs: { '@/db': recorder().stub } })
// @ts-expect-error the types of a loaded module reach its table
await table(typed.isEmail, [{ args: [1], returns: true }])

const backend = recorder<{ users: { find(id: string): Promise<string> } }>()
const { result } = await backend.whilePending('users.find', () => backend.stub.users.find('a'))
result satisfies string
// @ts-expect-error the stand-in has the client's type
backend.stub.users.remove()
