// Times the resident engine over many edits of one function, and follows its memory. It rewrites the file, so give it
// a copy of the project. Needs `ps`.
//   node bench/resident.mjs <project> <file> <from>-<to> [edits] [-- <options for Vitest or Jest>]
import { spawn } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { createMessageConnection } from 'vscode-jsonrpc/node'
import { megabytesOfTree } from './lib/process.mjs'

const args = process.argv.slice(2)
const runnerArgs = args.includes('--') ? args.splice(args.indexOf('--')) : []
const [project, name, lines, edits = '200'] = args
const [from, to] = lines.split('-').map(Number)
const file = path.resolve(project, name)
const original = readFileSync(file, 'utf8')
const cli = path.resolve(project, 'node_modules/redproof/bin/redproof.js')

function startServer() {
  const child = spawn(process.execPath, [cli, 'serve', 'stdio', ...runnerArgs], { cwd: project })
  const connection = createMessageConnection(child.stdout, child.stdin)
  connection.listen()
  child.stderr.pipe(process.stderr)
  async function judge() {
    const startedAt = performance.now()
    const range = { start: { line: from, column: 1 }, end: { line: to + 1, column: 1 } }
    const { files } = await connection.sendRequest('mutationTest', { files: [{ path: name, range }] })
    const verdicts = files[name].mutants.map((one) => JSON.stringify([one.location, one.replacement, one.status]))
    return { ms: Math.round(performance.now() - startedAt), verdicts: verdicts.sort() }
  }
  return { pid: child.pid, judge, stop: () => child.stdin.end() }
}

/** A statement that has no mutant, at the end of the function's first line. */
function edit(round) {
  const all = original.split('\n')
  all[from - 1] += ` var edit${round};`
  writeFileSync(file, all.join('\n'))
}

const warm = startServer()
try {
  await warm.judge()
  const rounds = []
  for (let round = 1; round <= Number(edits); round++) {
    edit(round)
    rounds.push(await warm.judge())
    if (round % 20 === 0) console.log(`After ${round} edits: ${megabytesOfTree(warm.pid)} MB`)
  }
  const cold = startServer()
  const { ms, verdicts } = await cold.judge().finally(cold.stop)
  const times = rounds.map((round) => round.ms).sort((a, b) => a - b)
  const at = (share) => times[Math.floor((times.length - 1) * share)]
  console.log(`${verdicts.length} mutants. Cold: ${ms} ms. Warm: median ${at(0.5)} ms, 95% within ${at(0.95)} ms.`)
  const statuses = (all) => all.map((one) => JSON.parse(one)[2]).join()
  const differing = rounds.filter((round) => statuses(round.verdicts) !== statuses(verdicts)).length
  console.log(`${differing} of ${rounds.length} warm answers differ from the cold one.`)
  process.exitCode = differing > 0 ? 1 : 0
} finally {
  warm.stop()
  writeFileSync(file, original)
}
