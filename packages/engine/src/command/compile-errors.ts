import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { type FileChange, mutatedText } from '../mutation.ts'

const syntaxError =
  /(Syntax|Indentation|Tab|Parsing|MissingSectionHeader)Error\b|(?:\b|_)(syntax|parse)[ _]error\b|^error: (expected|unexpected|unclosed)/im
const compiled =
  /\.(py|rb|php|pl|lua|sh|bash|go|rs|java|kt|swift|cs|c|cc|cpp|h|hpp|exs?|rego|ini|cfg|conf|hcl|tf|proto|graphql|sql)$/i
const unknownName = new RegExp(
  [
    String.raw`NameError: name '(\w+)'`,
    String.raw`undefined local variable or method .(\w+)`,
    String.raw`: undefined: (\w+)`,
    String.raw`cannot find (?:value|function|type) .(\w+)`,
    String.raw`symbol: +(?:variable|method|class) (\w+)`,
    String.raw`(\w+)\S undeclared`,
  ].join('|'),
)

/**
 * For the languages that Redproof has no parser for: whether a red command's own compiler says that the edit
 * is not working code.
 */
export function compileError(changes: readonly FileChange[], output: string): string | undefined {
  const name = unknownName.exec(output)?.slice(1).find(Boolean)
  for (const change of changes.filter(({ file }) => compiled.test(file))) {
    const word = new RegExp(`\\b${name}\\b`)
    if (name && !word.test(change.original) && word.test(mutatedText(change))) {
      return `It uses \`${name}\`, a name that exists nowhere.`
    }
    const isNamed = output.includes(path.basename(change.file))
    if (isNamed && (syntaxError.test(output) || /\[build failed\]|error: could not compile/.test(output))) {
      return 'The result does not compile.'
    }
  }
  return undefined
}

const pythonCheck = `
import json, sys
def problem(text):
    try: compile(text.encode(), 'edit', 'exec')
    except (SyntaxError, ValueError) as error: return f"{getattr(error, 'msg', error)} (line {getattr(error, 'lineno', '?')})"
for line in sys.stdin.buffer:
    original, edited = json.loads(line)
    found = problem(edited)
    print(json.dumps(found if found and not problem(original) else None))
`

/** Asks Python itself, once for all edits, because a guard may hide the error behind a message of its own. */
export function pythonSyntaxErrors(changes: readonly FileChange[]): Map<FileChange, string> {
  const edits = changes.filter(({ file, splices }) => file.endsWith('.py') && splices.length > 0)
  if (edits.length === 0) return new Map()
  const input = edits.map((change) => `${JSON.stringify([change.original, mutatedText(change)])}\n`).join('')
  const { stdout } = spawnSync('python3', ['-I', '-S', '-c', pythonCheck], { input, encoding: 'utf8' })
  const problems = (stdout ?? '').split('\n').map((line) => line && (JSON.parse(line) as string | null))
  return new Map(edits.flatMap((change, at) => (problems[at] ? [[change, problems[at]] as const] : [])))
}
