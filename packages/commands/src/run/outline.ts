// Where a script's imports end, and where its functions are. For JavaScript, TypeScript and Python.
import { spawnSync } from 'node:child_process'
import { attempt, type Range } from '@redproof/base'
import {
  calleeOf,
  findAll,
  isCall,
  isCode,
  isFunction,
  isMember,
  isNamed,
  type Node,
  parseCode,
  unwrapAwait,
} from '@redproof/syntax'

export interface Outline {
  /** After the imports that come before anything that could be a check. Undefined if there are none. */
  importsEnd?: number
  /** After all its imports and exports, but before a closing call of `main`. */
  exportsEnd?: number
  /** It has imports after `importsEnd` too. */
  hasLateImports: boolean
  functions: Range[]
}

/** Undefined for another language, and for what doesn't parse. */
export function outlineOf(text: string, file: string): Outline | undefined {
  return attempt(() =>
    isCode(file) ? codeOutline(text, file) : file.endsWith('.py') ? pythonOutline(text) : undefined,
  )
}

const isImportCall = (node: Node) =>
  isCall(node) && (calleeOf(node).type === 'Import' || isNamed(calleeOf(node), 'require'))

/** What an expression such as `(await import('x')).default` or `exports.a` starts from. */
function baseOf(expression: Node): Node {
  const node = unwrapAwait(expression)
  return isMember(node) ? baseOf(node.object) : node
}

function isImport(statement: Node): boolean {
  if (statement.type === 'ExpressionStatement') return isImportCall(baseOf(statement.expression))
  if (statement.type === 'VariableDeclaration')
    return statement.declarations.every(({ init }) => init && isImportCall(baseOf(init)))
  return statement.type === 'ImportDeclaration' || statement.type === 'TSImportEqualsDeclaration'
}

function isExport(statement: Node): boolean {
  if (statement.type !== 'ExpressionStatement') return statement.type.includes('Export')
  const base = statement.expression.type === 'AssignmentExpression' && baseOf(statement.expression.left)
  return base && (isNamed(base, 'exports') || isNamed(base, 'module'))
}

function codeOutline(text: string, file: string): Outline {
  const { program } = parseCode(text, file)
  const { body } = program
  const mayCheck = (node: Node) => !isImport(node) && !node.type.endsWith('Declaration')
  const leading = body.some(mayCheck) ? body.slice(0, body.findIndex(mayCheck)) : body
  // Those of an ES module all run first, wherever they stand.
  const hoisted = body[0] && body.some(({ type }) => type === 'ImportDeclaration') ? body[0].start! : undefined
  const importsEnd = leading.findLast(isImport)?.end ?? hoisted
  return {
    importsEnd,
    exportsEnd: body.findLast(isExport)?.end ?? importsEnd,
    hasLateImports: findAll(program, isImportCall).some(({ start }) => start! >= (importsEnd ?? 0)),
    functions: findAll(program, isFunction).flatMap((node) => ('body' in node ? (node.body as Range) : [])),
  }
}

/** Python's own parser, which gives lines. */
const outliner = `
import ast, json, sys
tree = ast.parse(sys.stdin.buffer.read())
imports, functions = (ast.Import, ast.ImportFrom), (ast.FunctionDef, ast.AsyncFunctionDef)
declarations = imports + functions + (ast.ClassDef, ast.Assign, ast.AnnAssign)
leading = None
for node in tree.body:
    if not isinstance(node, declarations + (ast.Expr,)): break
    if isinstance(node, imports): leading = node.end_lineno
print(json.dumps([
    leading,
    max((node.end_lineno for node in tree.body if isinstance(node, declarations)), default=None),
    any(isinstance(node, imports) and node.lineno > (leading or 0) for node in ast.walk(tree)),
    [[node.lineno, node.end_lineno] for node in ast.walk(tree) if isinstance(node, functions)],
]))
`

function pythonOutline(text: string): Outline {
  const { stdout } = spawnSync('python3', ['-I', '-S', '-c', outliner], { input: text, encoding: 'utf8' })
  const [imports, exports, hasLateImports, functions] = JSON.parse(stdout) as [number, number, boolean, number[][]]
  const ends = [...text.matchAll(/\n|$/g)].map(({ index }) => index)
  return {
    importsEnd: ends[imports - 1],
    exportsEnd: ends[exports - 1],
    hasLateImports,
    functions: functions.map(([first, last]) => ({ start: ends[first! - 1]!, end: ends[last! - 1]! })),
  }
}
