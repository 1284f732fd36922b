import path from 'node:path'

/** The paths at which the system looks for a program, in order. They may be relative, and are not normalised. */
export function placesOfProgram(name: string, env: NodeJS.ProcessEnv): string[] {
  if (process.platform !== 'win32')
    return name.includes('/') ? [name] : (env.PATH ?? '/usr/bin:/bin').split(':').map((at) => `${at || '.'}/${name}`)
  const listOf = (variable: string) => env[Object.keys(env).find((key) => key.toUpperCase() === variable)!]?.split(';')
  const extensions = [...(path.extname(name) ? [''] : []), ...(listOf('PATHEXT') ?? ['.COM', '.EXE', '.BAT', '.CMD'])]
  const folders = /[\\/]/.test(name) ? [] : (listOf('PATH') ?? [])
  const stems = [name, ...folders.map((folder) => path.join(folder.replaceAll('"', ''), name))]
  return stems.flatMap((stem) => extensions.map((extension) => stem + extension))
}
