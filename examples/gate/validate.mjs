import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import Ajv from 'ajv'

const [folder, sample] = process.argv.slice(2)
const read = (file) => JSON.parse(readFileSync(file, 'utf8'))

const ajv = new Ajv({ strict: false, validateSchema: false })
for (const name of readdirSync(folder)) ajv.addSchema(read(path.join(folder, name)), name)

if (!ajv.validate('order.json', read(sample))) {
  console.error(ajv.errorsText())
  process.exitCode = 1
}
