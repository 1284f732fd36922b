import path from 'node:path'
import { isFile } from '../files.ts'
import { requireLazily } from '../host.ts'

/** The words of each simple command in a shell line, without their quotes. Nothing is expanded. */
export function simpleCommands(line: string): string[][] {
  const { parse } = requireLazily<typeof import('shell-quote')>('shell-quote')
  const escape = process.platform === 'win32' ? '^' : '\\'
  const commands: string[][] = []
  // The library takes a line break for a space, and would expand or refuse what follows a dollar sign.
  for (const part of line.replaceAll(`${escape}\n`, ' ').replaceAll('$', '\0').split('\n')) {
    commands.push([])
    for (const token of parse(part, {}, { escape })) {
      const word = typeof token === 'string' ? token : 'pattern' in token ? token.pattern : undefined
      if (word !== undefined) commands.at(-1)!.push(word.replaceAll('\0', '$'))
      else if (!/^[<>]+&?$/.test((token as { op?: string }).op ?? '')) commands.push([])
    }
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
