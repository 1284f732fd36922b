import type { Rank } from '../damage.ts'
import type { DataNode, Path } from '@redproof/engine/command'

const set = (words: string) => new Set(words.split(/\s+/))

/** Their keys are the user's own names: under `properties`, "description" and "maximum" are only fields. */
const holdsNames = set(`properties patternProperties $defs definitions dependentSchemas dependentRequired dependencies
  schemas parameters responses headers rules`)

const wording = set(`title description summary $comment comment comments _comment // examples example externalDocs info
  message messages msg help note notes doc docs documentation documentationUrl markdownDescription errorMessage
  rationale $schema $id`)

const constraints = set(`required enum const pattern format multipleOf uniqueItems additionalProperties additionalItems
  unevaluatedProperties unevaluatedItems propertyNames contains not $ref dependentRequired dependencies then else
  security severity`)

const lowerBounds = set('min minimum least lower floor')
const upperBounds = set(
  'max maximum most upper ceiling limit limits threshold length len depth size complexity timeout',
)
const prohibitions = set(`deny denied denylist block blocked blocklist blacklist forbid forbidden ban banned disallow
  disallowed restricted reject require required must enforce select pattern patterns regex`)

/** The steps of a path that the format gives a meaning. */
function keywordsOf(path: Path): string[] {
  const keywords: string[] = []
  let isName = false
  for (const step of path) {
    const isKeyword: boolean = !isName && typeof step === 'string'
    if (isKeyword) keywords.push(step as string)
    isName = isKeyword && holdsNames.has(step as string)
  }
  return keywords
}

/** The key of a value, or of the list that it is in, unless that is a field's name. */
export function keywordOf(path: Path): string | undefined {
  const last = path.findLastIndex((step) => typeof step === 'string')
  const isKeyword = keywordsOf(path.slice(0, last + 1)).length > keywordsOf(path.slice(0, last)).length
  return isKeyword ? (path[last] as string) : undefined
}

const wordsOf = (key: string) => key.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/)
const has = (key: string, words: Set<string>) => wordsOf(key).some((word) => words.has(word.toLowerCase()))

function isWording(path: Path): boolean {
  const keywords = keywordsOf(path)
  return keywords.some((keyword, at) => {
    // Deeper down, `message` and `info` may be a policy's own subjects.
    const holdsMore = ['examples', 'example', 'externalDocs', 'errorMessage', 'messages'].includes(keyword)
    return wording.has(keyword) && (at === keywords.length - 1 || holdsMore || (keyword === 'info' && at === 0))
  })
}

/** The direction in which a number lets more through, or 0 if it is no bound. */
export function looserDirection(path: Path): -1 | 0 | 1 {
  const own = keywordOf(path)
  if (own === 'default' || own === 'const' || own === 'enum') return 0
  // A lint rule's options take their sense from its name, as in `"max-len": ["error", { "code": 80 }]`.
  const keys = path.filter((step) => typeof step === 'string').slice(path.includes('properties') ? -1 : -2)
  for (const key of keys.toReversed()) {
    if (has(key, lowerBounds)) return -1
    if (has(key, upperBounds)) return 1
  }
  return 0
}

/** Whether this is where a linter keeps a rule's level: `rules.x`, or the first item there. */
export function isRuleLevel(path: Path): boolean {
  const key = path.at(-1) === 0 ? path.slice(0, -1) : path
  return typeof key.at(-1) === 'string' && (key.at(-2) === 'rules' || key.at(-3) === 'rules' || key.at(-3) === 'lints')
}

/** The rank of losing this value altogether. */
export function rankOf(node: DataNode): Rank {
  const { path, kind, value, children } = node
  const keyword = keywordOf(path) ?? ''
  const isItem = typeof path.at(-1) === 'number'
  if (isWording(path) && !(kind === 'map' && children.some((child) => !isWording(child.path)))) return 'wording'
  if (keyword === 'type') return isItem ? 'structure' : 'edge'
  if (keyword === 'enum' && isItem) return 'structure'
  if (path.at(-2) === 'rules') {
    const level = kind === 'list' && !isItem ? children[0]?.value : value
    return level === 'off' || level === 0 || level === false ? 'structure' : 'constraint'
  }
  if (/^(additional|unevaluated)/.test(keyword) && value === true) return 'structure'
  if (keyword === 'required' && value === false) return 'structure'
  const isBound = typeof value === 'number' && looserDirection(path) !== 0
  const isListedByName = keywordsOf(path).at(-1) === 'dependentRequired'
  const isDenial = typeof value === 'string' && /^(error|deny|forbid|block)$/i.test(value) && keyword !== 'default'
  const isHard = constraints.has(keyword) || has(keyword, prohibitions) || isBound || isListedByName || isDenial
  return isHard ? 'constraint' : 'structure'
}
