// Three declared mutations in each of 30 test files, where the cost of starting a file counts most.
import fs from 'node:fs'
import { againstLoop } from '../lib/against-loop.mjs'
import { generator, mutantsOf, sample } from '../lib/mutants.mjs'
import { print } from '../lib/rows.mjs'
import { resetSource } from '../lib/subjects.mjs'

const source = 'src/v4/core/schemas.ts'
const tests = 'src/v4/classic/tests'

export async function manyFiles(options) {
  const { zod, limit = 90 } = options
  resetSource(zod)
  const mutants = mutantsOf(zod, [source])
  const schemas = schemasOf(fs.readFileSync(zod.at(source), 'utf8'))
  // Each test file gets mutants of the schema that it is named after, as tuple.test.ts does of $ZodTuple.
  const guards = fs
    .readdirSync(zod.at(tests))
    .sort()
    .flatMap((name) => {
      const schema = schemas.get(`$zod${name.replace(/s?\.test\.ts$|-/g, '')}`)
      const inside = mutants.filter(({ mutation }) => {
        const [{ start, end }] = mutation.changes[0].splices
        return schema && schema.start <= start && end <= schema.end
      })
      return inside.length >= 3 ? [[`${tests}/${name}`, sample(inside, 3)]] : []
    })
  const row = await againstLoop('many-files', zod, new Map(guards.slice(0, Math.ceil(limit / 3))), options)
  print({ subject: zod.name, ...row })
  return !row.wrong
}

function schemasOf(text) {
  const declarators = generator
    .parseCode(text, source)
    .program.body.flatMap((node) => node.declaration?.declarations ?? [])
  // The constructor's function, without the name that is passed before it.
  return new Map(declarators.map(({ id, init }) => [id.name?.toLowerCase(), init?.arguments?.[1]]))
}
