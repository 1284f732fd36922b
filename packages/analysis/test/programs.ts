// Small async programs over the stubs `a`, `b`, `check` and `other`, and a way to run them.
import fc from 'fast-check'

const template = (...parts: (string | fc.Arbitrary<string>)[]) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''))
const often = (weight: number, arbitrary: fc.Arbitrary<string>) => ({ weight, arbitrary })
const pick = (...options: string[]) => fc.constantFrom(...options)

const condition = pick(
  'coin()',
  'coin()',
  '_flag',
  '!_flag',
  '_one',
  '_fixed',
  '!_fixed',
  'coin() && _flag',
  '_list.length',
)
const variable = pick('_one', '_one', '_two')

/** Tasks that share a variable, and may finish in either order. */
const racer = template(
  '(async () => { await other().catch(() => {}); ',
  pick(
    '_flag = true;',
    '_flag = false;',
    '_flag = await check();',
    'if (_flag) await a();',
    'if (!_flag) await a();',
    'if (_flag) await b();',
    'await a().catch(() => { _flag = true });',
  ),
  ' })()',
)
const race = template(
  'await Promise.',
  pick('all', 'allSettled'),
  '([',
  racer,
  ', ',
  racer,
  ']); ',
  pick('', 'if (_flag) await a();', 'if (_flag) await b();', 'if (_flag) throw new Error();'),
)

function promise(depth: number, helpers: string[]): fc.Arbitrary<string> {
  const call = pick('a()', 'a()', 'a()', 'b()', 'b()', 'other()', ...helpers)
  if (depth === 0) return call
  const inner = fc.oneof(often(4, promise(depth - 1, helpers)), often(1, variable))
  const sure = promise(depth - 1, helpers)
  const body = block(depth - 1, helpers, false)
  return fc.oneof(
    often(10, call),
    template(sure, '.', pick('then', 'catch', 'finally'), '(() => ', inner, ')'),
    template(sure, '.', pick('then', 'catch', 'finally'), '(async () => ', body, ')'),
    template(sure, '.catch(', pick('() => {}', '(_error) => { throw _error }', '() => { _flag = true }'), ')'),
    template(sure, '.then(() => ', inner, ', () => ', inner, ')'),
    template('Promise.', pick('all', 'all', 'allSettled', 'race', 'any'), '([', inner, ', ', inner, '])'),
    template('Promise.', pick('all', 'allSettled'), '(', pick('_list', '[..._list, other()]'), ')'),
    template('Promise.', pick('all', 'allSettled'), '(items().map(() => ', inner, '))'),
    template('Promise.all(items().map(async () => ', body, '))'),
    template('(', condition, ' ? ', sure, ' : ', sure, ')'),
    template('(async () => ', body, ')()'),
    template('db.transaction(async () => ', body, ')'),
    template('new Promise((_resolve, _reject) => { ', sure, '.then(_resolve, ', pick('_reject', '_resolve'), ') })'),
  )
}

function statement(depth: number, helpers: string[], inLoop: boolean): fc.Arbitrary<string> {
  const work = promise(depth, helpers)
  const simple = fc.oneof(
    often(10, template('await ', work, ';')),
    often(2, template(variable, ' = ', work, ';')),
    often(2, template('await ', variable, ';')),
    template(pick('', 'void ', 'return ', 'return await '), work, ';'),
    template(condition, pick(' && ', ' || '), '(await ', work, ');'),
    template('_list.push(', work, ');'),
    race,
    pick(
      '_flag = true;',
      '_flag = false;',
      '_flag = await check();',
      'if (!(await check())) return;',
      'risky();',
      '_list.pop();',
    ),
    pick('return;', 'throw new Error();', 'return { status: 500 };', ...(inLoop ? ['break;', 'continue;'] : [])),
  )
  if (depth === 0) return simple
  const [same, loop, apart] = [inLoop, true, false].map((is) => block(depth - 1, helpers, is)) as [any, any, any]
  return fc.oneof(
    often(10, simple),
    often(2, template('if (', condition, ') ', same)),
    template('if (', condition, ') ', same, ' else ', same),
    often(2, template('try ', same, ' catch ', same)),
    template('try ', same, ' catch (_error) { ', same, ' throw _error; }'),
    template('try ', same, ' finally ', same),
    template(pick('for (const _item of items()) ', 'while (coin()) ', 'for (let _n = 0; _n < 2; _n++) '), loop),
    template('do ', loop, ' while (coin());'),
    template('for (const _item of _list.slice()) { await _item; ', loop, ' }'),
    template(
      'switch (items().length) { case 0: ',
      same,
      pick('', ' break;'),
      ' case 1: ',
      same,
      pick('', ' default: '),
      same,
      ' }',
    ),
    template(`out${depth}: { `, same, ' if (', condition, `) break out${depth}; `, same, ' }'),
    template(pick('later', 'items().forEach'), '(async () => ', apart, ');'),
  )
}

const blocks = new Map<string, fc.Arbitrary<string>>()

function block(depth: number, helpers: string[], inLoop: boolean): fc.Arbitrary<string> {
  const key = `${depth} ${helpers} ${inLoop}`
  if (!blocks.has(key)) {
    const statements = fc.array(statement(depth, helpers, inLoop), { minLength: 1, maxLength: depth === 2 ? 4 : 2 })
    blocks.set(
      key,
      statements.map((all) => `{ ${all.join(' ')} }`),
    )
  }
  return blocks.get(key)!
}

const locals = 'let _one, _two, _flag = false; const _list = [], _fixed = coin();'

/** Every local's name starts with an underscore, and every token that may be moved has spaces around it. */
export const program = template(
  `async function _helper() { ${locals} `,
  block(1, ['(coin() ? _helper() : other())'], false),
  ` }\nasync function handler() { ${locals} const _inner = async () => `,
  block(0, [], false),
  '; ',
  pick('', '', '', '_flag = await check(); ', 'if (!(await check())) return; '),
  block(2, ['_helper()', '_inner()'], false),
  ' }',
)

export interface Execution {
  /** Whether the handler resolved with no failure status. Undefined if it never settled. */
  succeeded?: boolean
  aStarted: boolean
  aRejected: boolean
  /** When the handler settled, an `a` was running or had yet to start. */
  aOutlived: boolean
  bBeforeA: boolean
  bUnchecked: boolean
}

/** Runs a program with stubs that take a random time, and fail at random. */
export async function execute(text: string, seed: number): Promise<Execution> {
  let state = seed * 2654435761 + 1
  const random = (below: number) =>
    Math.floor(((state = (Math.imul(state, 1103515245) + 12345) >>> 0) / 2 ** 32) * below)
  const seen: Execution = { aStarted: false, aRejected: false, aOutlived: false, bBeforeA: false, bUnchecked: false }
  const waiting: (() => void)[] = []
  let [running, finished, approved, ended, fuel] = [0, 0, false, false, 30]
  const failsAt = random(3) === 0 ? 1000 : 4
  const work = (settled = (_ok: boolean): unknown => undefined) =>
    new Promise((resolve, reject) => {
      waiting.push(() => {
        const ok = random(failsAt) > 0
        const value = settled(ok)
        if (ok) resolve(value)
        else reject(new Error('stub'))
      })
    })
  const stubs = {
    a() {
      running++
      seen.aOutlived ||= ended
      seen.aStarted = true
      return work((ok) => void (running--, ok ? finished++ : (seen.aRejected = true)))
    },
    b() {
      seen.bBeforeA ||= finished === 0
      seen.bUnchecked ||= !approved
      return work()
    },
    check: () => work((ok) => ok && random(2) === 0 && (approved = true)),
    other: () => work(),
    risky() {
      if (random(failsAt) === 0) throw new Error('risky')
    },
    coin: () => fuel-- > 0 && random(2) === 0,
    items: () => Array.from({ length: fuel-- > 0 ? random(3) : 0 }),
    later: (fn: () => unknown) => waiting.push(fn),
    db: { transaction: (fn: () => unknown) => work().then(fn) },
  }
  const end = (succeeded: boolean) => {
    seen.succeeded = succeeded
    seen.aOutlived ||= running > 0
    ended = true
  }
  new Function(...Object.keys(stubs), `${text}\nreturn handler()`)(...Object.values(stubs)).then(
    (result: any) => end(result?.status !== 500),
    () => end(false),
  )
  for (let steps = 0; steps < 200; steps++) {
    await new Promise((resolve) => process.nextTick(resolve))
    if (waiting.length === 0) break
    waiting.splice(random(waiting.length), 1)[0]!()
  }
  return seen
}
