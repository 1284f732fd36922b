// Small async programs in several files, over stubs such as `a`, `b`, `check` and `other`, and a way to run them.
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

const query = template(
  '{ const { error: _problem } = await query(); ',
  pick(
    'if (_problem) throw mark(_problem);',
    'if (_problem) return failed(_problem);',
    'if (_problem) refuse();',
    'if (_problem && coin()) throw mark(_problem);',
    'log(_problem);',
  ),
  ' }',
)

/** The log lets a run count the catches. */
const reporting = template(`log('catch'); `, pick('report(); ', 'report(); ', 'tell(); ', 'if (coin()) report(); ', ''))

function promise(depth: number, helpers: string[]): fc.Arbitrary<string> {
  const call = pick('a({ team })', 'a(mine())', 'a(sometimes())', 'b()', 'b()', 'other()', ...helpers)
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
    query,
    template(
      'await prisma.post.findMany({ where: ',
      pick('{ team }', 'mine()', '{ ...mine() }', 'sometimes()'),
      ' });',
    ),
    pick(
      '_flag = true;',
      '_flag = false;',
      '_flag = await check();',
      'if (!(await check())) return;',
      'if (!(await may())) return;',
      'if (!may()) return;',
      'if (!(await may())) refuse();',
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
    often(2, template('try ', same, ' catch { ', reporting, same, ' }')),
    template('try ', same, ' catch (_error) { ', reporting, same, ' throw _error; }'),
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

const wrapper = pick(
  '_run()',
  '{ try { return await _run() } catch { return { status: 500 } } }',
  '{ try { return await _run() } catch { return {} } }',
  '{ _run() }',
  '{ if (!(await may())) return refuse(); return _run() }',
  '(coin() ? _run() : {})',
)
/** What an import says, and how the helper is then called. */
const helperImport = fc.constantFrom(
  [`{ _helper as _work } from './helper'`, '_work()'],
  [`{ _helper } from './index'`, '_helper()'],
  [`* as _all from './index'`, '_all._helper()'],
  [`{ _service } from './service'`, '_service.run()'],
)
const small = `import { mine, sometimes, may, refuse, failed, tell, safe } from './small'\n`

export type Program = Record<string, string>

/** Every local's name starts with an underscore, and every token that may be moved has spaces around it. */
export const program: fc.Arbitrary<Program> = fc
  .record({
    helper: block(1, ['(coin() ? _helper() : other())'], false),
    inner: block(0, [], false),
    first: pick(
      '',
      '',
      '',
      '_flag = await check(); ',
      'if (!(await check())) return; ',
      'if (!(await may())) return; ',
    ),
    body: block(2, ['HELPER', '_inner()'], false),
    wrapped: pick('_main', '_main', 'withAuth(_main)', 'safe(_main)', 'safe(withAuth(_main))', 'withAuth(safe(_main))'),
    wrapper,
    helperImport,
  })
  .map(({ helper, inner, first, body, wrapped, wrapper, helperImport: [imported, call] }) => ({
    'route.js': `${small}import ${imported}
async function _main() { log('start'); ${locals} const _inner = async () => ${inner}; ${first}${body.replaceAll('HELPER', call!)} }
const handler = ${wrapped}
export { handler }`,
    'helper.js': `${small}async function _helper() { ${locals} ${helper} }\nexport { _helper }`,
    'index.js': `export * from './small'\nexport * from './helper'`,
    'service.js': `import { _helper } from './index'\nclass Service { run() { return _helper() } }\nconst _service = new Service()\nexport { _service }`,
    'small.js': `const mine = () => ({ team }), sometimes = () => (coin() ? { team } : {}), may = async () => check();
const refuse = () => ({ status: 401 }), failed = (_error) => ({ status: 500, body: mark(_error) }), tell = () => { report() };
const safe = (_run) => async () => ${wrapper};
export { mine, sometimes, may, refuse, failed, tell, safe }`,
  }))

/** Loads a module of a program, whose free names are the stubs. It knows only the forms that are generated here. */
function load(files: Program, stubs: object, name: string, loaded = new Map<string, any>()): any {
  const code = files[name]!.replace(
    /import (?:\* as )?(.*) from '\.\/(\w+)'/g,
    (_, names, from) => `const ${names.replace(' as ', ': ')} = load('${from}.js');`,
  )
    .replace(/export \* from '\.\/(\w+)'/g, `Object.assign(exports, load('$1.js'));`)
    .replace(/export (\{.*\})/, 'Object.assign(exports, $1)')
  const scope = {
    ...stubs,
    exports: {},
    load: (other: string) => loaded.get(other) ?? load(files, stubs, other, loaded),
  }
  new Function(...Object.keys(scope), code)(...Object.values(scope))
  return loaded.set(name, scope.exports).get(name)
}

export interface Execution {
  /** Whether the handler resolved with no failure status. Undefined if it never settled. */
  succeeded?: boolean
  aStarted: boolean
  aRejected: boolean
  /** When the handler settled, an `a` was running or had yet to start. */
  aOutlived: boolean
  bBeforeA: boolean
  bUnchecked: boolean
  /** An `a`, or a query, ran with no team. */
  aUnscoped?: boolean
  unfiltered?: boolean
  unguarded?: boolean
  /** How many errors of a query went unanswered, and how many catches unreported. */
  ignored: number
  silent: number
}

/** Runs a program with stubs that take a random time, and fail at random. */
export async function execute(files: Program, seed: number): Promise<Execution> {
  let state = seed * 2654435761 + 1
  const random = (below: number) =>
    Math.floor(((state = (Math.imul(state, 1103515245) + 12345) >>> 0) / 2 ** 32) * below)
  const seen: Execution = {
    aStarted: false,
    aRejected: false,
    aOutlived: false,
    bBeforeA: false,
    bUnchecked: false,
    ignored: 0,
    silent: 0,
  }
  const waiting: (() => void)[] = []
  let [running, finished, approved, ended, fuel] = [0, 0, false, false, 30]
  let signedIn = false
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
    a(options?: { team?: number }) {
      seen.aUnscoped ||= !options?.team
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
    team: 1,
    query: () => work((ok) => ({ error: ok && random(2) === 0 && ++seen.ignored > 0 ? {} : null })),
    mark: (error: object) => (seen.ignored--, error),
    report: () => void seen.silent--,
    log(what: unknown) {
      if (what === 'catch') seen.silent++
      seen.unguarded ||= what === 'start' && !signedIn
    },
    withAuth: (run: () => unknown) => () => ((signedIn = true), run()),
    prisma: { post: { findMany: ({ where }: any) => ((seen.unfiltered ||= !where.team), work()) } },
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
  load(files, stubs, 'route.js')
    .handler()
    .then(
      (result: any) => end(!(result?.status >= 400)),
      () => end(false),
    )
  for (let steps = 0; steps < 200; steps++) {
    await new Promise((resolve) => process.nextTick(resolve))
    if (waiting.length === 0) break
    waiting.splice(random(waiting.length), 1)[0]!()
  }
  return seen
}
