// How a line is run on Windows, where cmd.exe hides two things: that a program is missing, and the program's process.
import path from 'node:path'
import { isFile } from '../files.ts'
import { placesOfProgram } from './programs.ts'

const builtIn =
  /^(assoc|break|call|cd|chdir|cls|color|copy|date|del|dir|dpath|echo|endlocal|erase|exit|for|ftype|goto|if|keys|md|mkdir|mklink|move|path|pause|popd|prompt|pushd|rd|rem|ren|rename|rmdir|set|setlocal|shift|start|time|title|type|ver|verify|vol)\b/i
const needsShell = /[&|<>^%\n]/
const quotedText = /"[^"%\n]*"/g

/**
 * A line that only starts a program starts it with no shell, so that it can be ended by its id. So does one whose
 * program is missing, which then can't start: cmd.exe would exit with 1, as a red test does.
 */
export function withoutShell(line: string, cwd: string, env: NodeJS.ProcessEnv) {
  const [, first, quoted, bare, rest] = /^\s*("([^"%]+)"|([\w.:\\-]+))(?:\s+([^]*))?$/.exec(line) ?? []
  const name = quoted ?? bare
  if (!name || builtIn.test(first!) || /^\w:$/.test(name)) return undefined
  const program = placesOfProgram(name, env)
    .map((file) => path.resolve(cwd, file))
    .find(isFile)
  const isPlain = program
    ? /\.exe$/i.test(program) && !needsShell.test(line.replace(quotedText, ''))
    : !line.includes('||')
  if (!isPlain) return undefined
  return { program: program ?? name, args: rest ? [rest] : [], argv0: first }
}
