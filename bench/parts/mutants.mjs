// Are our `stryker` mutants Stryker's own, and does each of ours parse and mean what it should?
import { generator, mutantsOf, sample, strykerMutantsOf } from '../lib/mutants.mjs'
import { resetSource, save } from '../lib/subjects.mjs'

const { generateMutants, parseCode, resolveAutoTargets } = generator
const sources = ['src', '!**/*.test.*', '!**/*.test-d.*']

export async function mutants({ subjects, zod, limit }) {
  const rows = []
  // zod has the newest Stryker installed.
  const { at } = zod
  for (const subject of subjects) {
    resetSource(subject)
    const files = sample(
      resolveAutoTargets(sources, subject.root).map(({ file }) => file),
      limit,
    )
    const { theirs, refused } = await askStryker({ ...subject, at }, files)
    const ours = new Map(
      mutantsOf(subject, [...files, ...refused.map((file) => `!${file}`)]).map((mutant) => [mutant.key, mutant]),
    )
    const theirKeys = new Set(theirs.map(({ key }) => key))
    const { all, milliseconds } = timeGeneration(subject, files)
    const differences = {
      onlyStryker: theirs.filter(({ key }) => !ours.has(key)).map(({ key }) => key),
      onlyOurs: [...ours.keys()].filter((key) => !theirKeys.has(key)),
      otherMeaning: theirs
        .filter((one) => ours.has(one.key) && !meansTheSame(ours.get(one.key), one))
        .map(({ key }) => key),
      unparsable: all.filter((mutation) => !parses(mutation)).map(({ id, name }) => `${id} ${name}`),
    }
    save(`mutants.${subject.name}`, differences)
    for (const [kind, keys] of Object.entries(differences))
      for (const key of keys.slice(0, 10)) console.log(`${kind}: ${key}`)
    const counts = Object.fromEntries(Object.entries(differences).map(([kind, { length }]) => [kind, length]))
    rows.push({
      subject: subject.name,
      files: files.length,
      strykerRefuses: refused.length,
      stryker: theirs.length,
      ours: ours.size,
      ...counts,
      allOperators: all.length,
      milliseconds,
    })
  }
  console.table(rows)
  return rows.every((row) => row.onlyStryker + row.onlyOurs + row.otherMeaning + row.unparsable === 0)
}

async function askStryker(subject, files) {
  const [theirs, refused] = [[], []]
  for (const file of files) {
    try {
      theirs.push(...(await strykerMutantsOf(subject, [file])))
    } catch (error) {
      refused.push(file)
      console.log(`Stryker fails: ${error.message.slice(0, 160)}`)
    }
  }
  return { theirs, refused }
}

function timeGeneration({ root }, files) {
  const targets = resolveAutoTargets(files, root)
  const startedAt = performance.now()
  const all = targets.flatMap((target) => generateMutants({ ...target, root }).mutations)
  return { all, milliseconds: Math.round(performance.now() - startedAt) }
}

let last = {}

/** The top-level statements around a mutant, before and after: parsing whole files would take hours. */
function excerptOf({
  changes: [
    {
      file,
      original,
      splices: [splice],
    },
  ],
}) {
  if (last.file !== file) last = { file, body: parseCode(original, file).program.body }
  const { body } = last
  const first = body.findIndex(({ end }) => end > splice.start)
  const final = body.findLastIndex(({ start }) => start < splice.end)
  const statements = body.slice(Math.max(0, first - 1), final + 2)
  const mutated =
    original.slice(statements[0].start, splice.start) + splice.text + original.slice(splice.end, statements.at(-1).end)
  return { file, splice, statements, mutated: parseCode(`export {};${mutated}`, file).program.body.slice(1) }
}

function parses(mutation) {
  try {
    return Boolean(excerptOf(mutation))
  } catch {
    return false
  }
}

/** Our text, parsed, against the original tree with Stryker's replacement put in as a node. */
function meansTheSame({ mutation }, { mutatorName, replacement }) {
  if (!parses(mutation)) return false
  const { file, splice, statements, mutated } = excerptOf(mutation)
  return shapeOf(mutated) === shapeOf(statements, splice, nodeOf(replacement, mutatorName, file))
}

function nodeOf(printed, mutatorName, file) {
  const code = printed.replace(/^(?:\s|\/\/.*|\/\*[^]*?\*\/)*/, '')
  const parse = (text) =>
    parseCode(`class A extends B { async *m() { for (;;) { ${text}\n} } }`, file).program.body[0].body.body[0].body
      .body[0].body.body[0]
  if (/^(case\b|default:)/.test(code) && mutatorName === 'ConditionalExpression')
    return parse(`switch (0) { ${code}\n}`).cases[0]
  const isStatement = mutatorName === 'BlockStatement' || mutatorName === 'CallExpression' || /^for\b/.test(code)
  // A private name parses only in a class that declares it.
  return isStatement ? parse(code) : parse(`(${code.replace(/\.#/g, '.private$')}\n)`).expression
}

const unimportant = new Set(['start', 'end', 'loc', 'extra', 'typeParameters', 'typeArguments'])
const kindOf = ({ type }) => /Statement$|^SwitchCase$/.exec(type)?.[0]

function shapeOf(statements, range, replacement) {
  const isPlace = (node) =>
    range && node?.start === range.start && node.end === range.end && kindOf(node) === kindOf(replacement)
  /** `a || (b || c)` does what `a || b || c` does, and Stryker prints it so. */
  function operandsOf(node, operator) {
    if (isPlace(node)) [node, range] = [replacement, undefined]
    const isChain = node.type === 'LogicalExpression' && node.operator === operator
    return isChain ? [...operandsOf(node.left, operator), ...operandsOf(node.right, operator)] : [node]
  }
  return JSON.stringify(statements, (key, value) => {
    if (unimportant.has(key)) return undefined
    // A lone `;` may become the end of the statement before it.
    if (Array.isArray(value))
      return value.filter((node) => (isPlace(node) ? replacement : node)?.type !== 'EmptyStatement')
    if (typeof value === 'bigint') return String(value)
    if (isPlace(value)) [value, range] = [replacement, undefined]
    if (value?.type === 'LogicalExpression') return { [value.operator]: operandsOf(value, value.operator) }
    if (value?.type === 'PrivateName') return { type: 'Identifier', name: `private$${value.id.name}` }
    if (value?.type === 'EmptyStatement') return { type: 'BlockStatement', body: [], directives: [] }
    if (!/(Member|Call)Expression$/.test(value?.type)) return value
    const { object, property, computed, callee, arguments: args, optional = false } = value
    return { object, property, computed, callee, args, optional }
  })
}
