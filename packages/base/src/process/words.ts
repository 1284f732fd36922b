import path from 'node:path'
import { isFile } from '../files.ts'

const word = /(?:[^\s'"\\;&|()<>]|\\[^]|'[^']*'|"(?:[^"\\]|\\[^])*")+/g
const quoted = process.platform === 'win32' ? /'([^']*)'|"([^"]*)"/g : /'([^']*)'|"((?:[^"\\]|\\[^])*)"|\\([^])/g

/** The words of each simple command in a shell line, without their quotes. Nothing is expanded. */
export function simpleCommands(line: string): string[][] {
  const commands: string[][] = [[]]
  let end = 0
  for (const match of line.matchAll(word)) {
    if (/[;&|(\n]/.test(line.slice(end, match.index))) commands.push([])
    end = match.index + match[0].length
    commands.at(-1)!.push(match[0].replace(quoted, (text, single, double) => single ?? double ?? text.slice(1)))
  }
  return commands.filter((words) => words.length > 0)
}

/** The existing files that a command names, as absolute paths. */
export function filesNamedBy(command: string, cwd: string): string[] {
  return simpleCommands(command)
    .flat()
    .map((text) => path.resolve(cwd, text))
    .filter(isFile)
}
