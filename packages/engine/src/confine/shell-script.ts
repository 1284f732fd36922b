// Reads a whole script as one long line, with a mark for each value that only running it can tell.
import path from 'node:path'
import { readShellLine, type SimpleCommand } from './shell-line.ts'

/** No path can hold it. */
export const unknown = '\0'

const comment = /(^|\s)#.*/gm
const hereDocument = /<<-?\s*(['"\\]?)(\w+)['"]?(.*\n)[^]*?^\t*\2$/gm
/** In these, `>` compares. */
const comparison = /\[\[ .*? \]\]|\$?\(\(.*?\)\)/g
const innermostSubstitution = /\$\(([^()]*)\)|`([^`]*)`/g
const setAsItRuns = /\b(?:for\s+(\w+)\s+in|read\s+((?:-?\w+[ \t]*)+))/g

/** The usual ways for a script to find its folder can be told beforehand. */
function valueOf(substitution: string, env: NodeJS.ProcessEnv): string {
  const commands = readShellLine(substitution, env).map(({ words }) => words.map(({ text }) => text))
  const [first, second, ...more] = commands.flatMap((words) =>
    words[0] ? [words.filter((word) => !/^-[-PL]$/.test(word))] : [],
  )
  if (first?.[0] === 'pwd' && !second) return '${PWD}'
  if (substitution.replace(/\$\{?(0|PWD\d*)\}?/g, '').includes('$') || !first?.[1] || more.length > 0) return unknown
  if (first[0] === 'dirname' && !second) return `\${${remember(path.dirname(first[1]), env)}}`
  if (first[0] === 'cd' && second?.[0] === 'pwd') return `\${${remember(path.resolve(env.PWD!, first[1]), env)}}`
  return unknown
}

/** As a variable, since a path with spaces in it must stay one word. */
function remember(value: string, env: NodeJS.ProcessEnv): string {
  const name = `PWD${Object.keys(env).length}`
  env[name] = value
  return name
}

/** `argv` begins with the script's own name. `readFile` gives the text of a file that it takes in with `.` or `source`. */
export function readShellScript(
  script: string,
  argv: string[],
  given: NodeJS.ProcessEnv,
  readFile: (name: string) => string,
): SimpleCommand[] {
  const env: NodeJS.ProcessEnv = { ...given, ...Object.fromEntries(argv.entries()) }
  function simplified(original: string): string {
    let text = original
      .replace(/\\\r?\n/g, '')
      .replace(hereDocument, '$3')
      .replace(comment, '$1')
      .replace(comparison, unknown)
      .replace(/\$\{?BASH_SOURCE(\[0\])?\}?/g, '$$0')
    for (let before; before !== text;) {
      before = text
      text = text.replace(innermostSubstitution, (_, inBrackets, inTicks) => valueOf(inBrackets ?? inTicks, env))
    }
    for (const [, name, names] of text.matchAll(setAsItRuns))
      for (const each of (name ?? names!).split(/\s+/)) env[each] = unknown
    // A function's arguments are not the script's.
    return /\(\)\s*\{|\bshift\b/.test(text) ? text.replace(/\$\{?[1-9]\}?/g, unknown) : text
  }
  const text = simplified(script)
  const sourced = readShellLine(text, env).filter(({ words }) => /^(\.|source)$/.test(words[0]?.text ?? ''))
  const taken = sourced.flatMap(({ words: [, file] }) =>
    file && !file.text.includes(unknown) ? simplified(readFile(file.text)) : [],
  )
  return readShellLine([...taken, text].join('\n'), env)
}
