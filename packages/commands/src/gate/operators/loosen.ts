import { type Damage, quote, type TextFile } from '../damage.ts'
import { type DataNode, showPath } from '@redproof/engine/command'
import { type Hints, typeOf } from './hints.ts'
import { isRuleLevel, keywordOf, looserDirection, rankOf } from './vocabulary.ts'

const mostAdded = 50

/** Puts a literal in place of a value. JSON's literals are valid in YAML, TOML and JavaScript too. */
export function replace(node: DataNode, operator: string, value: unknown, literal = JSON.stringify(value)): Damage {
  const whole = rankOf(node)
  return {
    operator,
    node,
    name: `\`${showPath(node.path)}\` is ${quote(value)} instead of ${quote(node.value)}`,
    splices: [{ start: node.start, end: node.end, text: literal }],
    rank: whole === 'constraint' ? 'edge' : whole,
  }
}

/** By the smallest step that the number is written in. Whether the bound matters at all, dropping it shows. */
export function* loosenBound(node: DataNode): Generator<Damage> {
  const { path } = node
  const isQuoted = typeof node.value === 'string' && /^-?\d+(\.\d+)?$/.test(node.value)
  const value = isQuoted ? Number(node.value) : node.value
  if (typeof value !== 'number' || !Number.isSafeInteger(Math.trunc(value)) || isLevel(node)) return
  const direction = looserDirection(path)
  if (direction === 0 || (value === 0 && /^min[A-Z]/.test(keywordOf(path) ?? ''))) return
  const [digits = '', exponent = '0'] = String(value).split('e')
  const decimals = Math.min(100, (digits.split('.')[1]?.length ?? 0) - Number(exponent))
  const looser = (value + direction * 10 ** -decimals).toFixed(decimals)
  yield replace(node, 'loosen-bound', looser, isQuoted ? undefined : looser)
}

export function* flipBoolean(node: DataNode): Generator<Damage> {
  if (typeof node.value === 'boolean') yield replace(node, 'flip-boolean', !node.value)
}

function widened(node: DataNode, operator: string, added: unknown[], present: unknown[]): Damage {
  const literals = (values: unknown[]) => values.map((value) => JSON.stringify(value))
  const shown = added.slice(0, 3).map(quote).join(', ') + (added.length > 3 ? ' and more' : '')
  const list = `[${literals([...present, ...added]).join(', ')}]`
  const damage = { ...replace(node, operator, '', list), name: `\`${showPath(node.path)}\` also allows ${shown}` }
  return node.kind === 'list' ? { ...damage, splices: [node.prepend!(literals(added))] } : damage
}

const valuesOf = (node: DataNode) => (node.kind === 'list' ? node.children : [node]).map(({ value }) => value)
const isKey = ({ path }: DataNode, key: string) => path.at(-1) === key && keywordOf(path) === key

export function* widenType(node: DataNode, { nodes }: TextFile, hints: Hints): Generator<Damage> {
  const types = valuesOf(node)
  const isType = (type: unknown) => /^(string|integer|number|boolean|object|array|null)$/.test(String(type))
  if (!isKey(node, 'type') || types.length === 0 || !types.every(isType)) return
  const isNew = (type: string) => !types.includes(type) && !(type === 'integer' && types.includes('number'))
  const hinted = [...new Set(hints(node.path).map(typeOf))].filter(isNew)
  // Before 3.1, OpenAPI has no lists of types.
  const hasOneType = nodes[0]?.children.some(({ path, value }) => /^(openapi3\.0|swagger)/.test(`${path[0]}${value}`))
  if (node.value === 'integer' && (hinted.length === 0 || hasOneType)) yield replace(node, 'widen-type', 'number')
  else if (!hasOneType) {
    yield widened(
      node,
      'widen-type',
      hinted.length > 0 ? hinted : ['null', 'string', 'boolean'].filter(isNew).slice(0, 1),
      types,
    )
  }
}

export function* widenEnum(node: DataNode, _: TextFile, hints: Hints): Generator<Damage> {
  if (!isKey(node, 'enum') || node.kind !== 'list' || node.children.length === 0) return
  const present = valuesOf(node)
  const isFitting = (value: unknown) => value !== null && typeof value === typeof present[0] && !present.includes(value)
  const hinted = [...new Set(hints(node.path).map(({ value }) => value))].filter(
    (value) => typeof value !== 'object' && isFitting(value),
  )
  const numbers = present.filter((value) => typeof value === 'number')
  const fresh = numbers.length > 0 ? numbers.reduce((a, b) => Math.max(a, b)) + 1 : 'anything-else'
  yield widened(node, 'widen-enum', hinted.length > 0 ? hinted.slice(0, mostAdded) : [fresh], present)
}

export function* widenPattern(node: DataNode): Generator<Damage> {
  const literal = node.value as { pattern?: string; flags: string } | null | undefined
  const isNamed = /(pattern|regexp?|^match|^notMatch)s?$/i.test(keywordOf(node.path) ?? '')
  const pattern = literal?.pattern ?? (isNamed ? node.value : undefined)
  if (typeof pattern !== 'string' || /^\^?(\.\*)?\$?$/.test(pattern.replace('^$', '^a$'))) return
  const wider = [
    pattern.startsWith('^') && ['loses its `^`', pattern.slice(1)],
    /(?<!\\)(\\\\)*\$$/.test(pattern) && ['loses its `$`', pattern.slice(0, -1)],
  ].filter((each) => each !== false)
  for (const [change, text] of wider.length > 0 ? wider : [['matches anything', '.*']]) {
    const damage = replace(node, 'widen-pattern', text, literal?.pattern ? `/${text}/${literal.flags}` : undefined)
    yield { ...damage, name: `\`${showPath(node.path)}\` ${change}` }
  }
}

const isLevel = ({ path, value }: DataNode) =>
  (value === 1 || value === 2) && isRuleLevel(path) && path.at(path.at(-1) === 0 ? -3 : -2) === 'rules'

const lower = new Map(
  Object.entries({
    fatal: 'error',
    error: 'warn',
    warn: 'off',
    warning: 'info',
    critical: 'high',
    high: 'medium',
    medium: 'low',
    forbid: 'allow',
    deny: 'allow',
    block: 'allow',
    reject: 'allow',
    enforce: 'audit',
  }),
)

export function* lowerSeverity(node: DataNode, { file, text }: TextFile): Generator<Damage> {
  const { value, path } = node
  if (isLevel(node)) yield replace(node, 'lower-severity', Number(value) - 1)
  const key = String(path.at(-1))
  const isNamed = /(severity|level|action|effect|mode|decision|on_?fail)$/i.test(key)
  if (typeof value !== 'string' || !(isNamed || isRuleLevel(path))) return
  let word = lower.get(value.toLowerCase())
  if (!word) return
  // A word that the tool doesn't know would be caught for the wrong reason.
  const saysWarn = !isNamed || /spectral|biome|redocly/i.test(file) || /\bwarn\b|\bgiven\b["']?:/.test(text)
  if (word === 'warn' && !saysWarn) word = 'warning'
  if (value === value.toUpperCase()) word = word.toUpperCase()
  else if (/^[A-Z]/.test(value)) word = word[0]!.toUpperCase() + word.slice(1)
  yield { ...replace(node, 'lower-severity', word), rank: 'edge' }
}
