// The workspace that bench/workspace.mjs measures. Each guard protects a module of its own, with five or six
// mutations. In each package but the first, the sixth mutation is of a module in the package before it.
import fs from 'node:fs'
import path from 'node:path'

const rates = (index) => `export function withTax(cents: number): number {
  return Math.round(cents * 1.2)
}

export const region = 'region-${index}'
`

const order = (id, upstream) => `import { withTax } from '${upstream}'

export interface Store {
  save(id: string, cents: number): Promise<void>
  audit(entry: string): void
}

export function total(prices: number[], discount: number): number {
  if (discount > 50) throw new RangeError('discount too large')
  const sum = prices.reduce((all, price) => all + price, ${id})
  return withTax(Math.max(0, sum - discount))
}

export async function place(user: { id: string; active: boolean }, cents: number, store: Store) {
  if (!user.active) return 'refused'
  await store.save(user.id, cents)
  store.audit(\`placed \${user.id}\`)
  return 'placed'
}
`

const guard = (id, taxFile) => `import { mustCatch } from 'redproof'
import { expect, test } from 'vitest'
import { place, total } from '../src/order-${id}'

const file = 'src/order-${id}.ts'

test('order ${id} is priced right', () => {
  mustCatch('order ${id} takes any discount', { file, from: 'discount > 50', to: 'discount > 5000' })
  mustCatch('order ${id} charges for a discount', { file, from: 'sum - discount', to: 'sum + discount' })
${taxFile ? `  mustCatch('order ${id} pays no tax', { file: '${taxFile}', from: 'cents * 1.2', to: 'cents' })\n` : ''}
  expect(total([100, 200], 10)).toBe(${Math.round((290 + id) * 1.2)})
  expect(() => total([100], 51)).toThrow('discount too large')
})

test('order ${id} is saved before it is logged', async () => {
  mustCatch('a closed account places order ${id}', { file, remove: "if (!user.active) return 'refused'" })
  mustCatch('order ${id} is logged unsaved', { file, from: 'await store.save', to: 'void store.save' })
  mustCatch('order ${id} leaves no trace', { file, from: 'store.audit(', to: 'String(' })

  const events: string[] = []
  const store = {
    save: () => Promise.resolve().then(() => void events.push('saved')),
    audit: (entry: string) => void events.push(entry),
  }
  expect(await place({ id: 'a', active: false }, 1, store)).toBe('refused')
  await place({ id: 'b', active: true }, 1, store)
  expect(events).toEqual(['saved', 'placed b'])
})
`

export function generateWorkspace(root, scale) {
  const size = { packages: 20 * scale, guards: 171 * scale, mutations: 867 * scale }
  function write(file, text) {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true })
    fs.writeFileSync(path.join(root, file), typeof text === 'string' ? text : JSON.stringify(text, null, 2))
  }
  const config = (test) => `import { redproof } from 'redproof/vitest'

export default { plugins: [redproof()], test: ${test} }
`
  write('package.json', { name: 'shop', type: 'module', workspaces: ['packages/*'], scripts: { test: 'vitest run' } })
  write('package-lock.json', { lockfileVersion: 3 })
  write('.gitignore', 'node_modules/\nreports/\n')
  write('vitest.config.ts', config("{ projects: ['packages/*'] }"))
  write(
    'redproof.config.ts',
    "import { defineConfig } from 'redproof'\n\nexport default defineConfig({ requireMutations: true })\n",
  )
  fs.mkdirSync(path.join(root, 'node_modules/@shop'), { recursive: true })

  for (let index = 0; index < size.packages; index++) {
    const folder = `packages/p${index}`
    const manifest = {
      name: `@shop/p${index}`,
      type: 'module',
      exports: './src/rates.ts',
      scripts: { test: 'vitest run' },
    }
    write(`${folder}/package.json`, manifest)
    write(`${folder}/vitest.config.ts`, config("{ include: ['test/**/*.test.ts'] }"))
    write(`${folder}/src/rates.ts`, rates(index))
    fs.symlinkSync(path.join(root, folder), path.join(root, `node_modules/@shop/p${index}`), 'junction')
  }
  for (let id = 0; id < size.guards; id++) {
    const index = id % size.packages
    const upstream = Math.max(0, index - 1)
    const hasSixth = id < size.mutations - 5 * size.guards
    write(`packages/p${index}/src/order-${id}.ts`, order(id, `@shop/p${upstream}`))
    write(`packages/p${index}/test/order-${id}.guard.test.ts`, guard(id, hasSixth && `../p${upstream}/src/rates.ts`))
  }
  return { ...size, sample: { source: 'packages/p0/src/order-0.ts', guard: 'packages/p0/test/order-0.guard.test.ts' } }
}
