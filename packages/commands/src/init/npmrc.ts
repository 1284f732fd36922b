import { mutateVariable, RedproofError } from '@redproof/base'
import { holdName } from '@redproof/engine'
import { appendLines } from './lines.ts'

export type PackageManager = 'npm' | 'pnpm' | 'yarn'

/**
 * `node-options` replaces the caller's NODE_OPTIONS, so the line must splice them back in. Each manager has its own
 * syntax for that, and pnpm and Yarn refuse a file that names an unset variable.
 */
const callersOptions: Record<PackageManager, string> = {
  npm: ' ${NODE_OPTIONS}',
  pnpm: ' ${NODE_OPTIONS- }',
  yarn: '',
}

/** Runs before every Node program that a script or `npx` starts, so it needs no file and no installed package. */
const preload = [
  'const{argv,env}=process,flags=[];',
  // npm leaves the placeholder of an unset variable in place, and Node ignores the options that a script adds after it.
  "const[before,after]=(env.NODE_OPTIONS||'').split(/[$][{]NODE_OPTIONS[- ]*[}]/);",
  'if(after!=null)env.NODE_OPTIONS=before+after;',
  "if(after?.trim())process.exit((await import('child_process'))",
  ".spawnSync(argv[0],[...process.execArgv,...argv.slice(1)],{stdio:'inherit'}).status??1);",
  'if(/node_modules.*[\\\\/](vitest|jest)([.]m?js)?$/.test(argv[1])){for(let i=2;i<argv.length;)',
  "/^--mutate($|[.=])/.test(argv[i])?flags.push(argv.splice(i,/^--mutate[.](name|operators|since|report|budget)$/.test(argv[i])&&/^[^-]/.test(argv[i+1]||'')?2:1).join('=')):i++;",
  `if(flags[0])env.${mutateVariable}=JSON.stringify(flags);`,
  `if(!/^(0|false|no|off|)$/i.test(env.${mutateVariable}||''))`,
  // The plugin and the preset set this. Without either, the run was a plain one.
  `process.on('exit',c=>{if(!c&&!globalThis[Symbol.for('${holdName}')])`,
  "{console.error('Redproof is not attached to this project, so no mutation was judged. Run: redproof init');process.exitCode=2}})}",
].join('')

/** Nothing is left that an ini file, NODE_OPTIONS or a URL would read as its own syntax. */
export const preloadOption = `--import=data:text/javascript,${preload.replace(/[ ;#?"%\\]/g, encodeURIComponent)}`

const setting = /^([ \t\uFEFF]*node-options[ \t]*=[ \t]*)(.*?)([ \t]*)$/gm

/** An `.npmrc` with which `npx vitest --mutate` and `npx jest --mutate` work. Options that it had are kept. */
export function addPreload(npmrc: string, manager: PackageManager): string {
  if (/^\s*(\[.*\]|node-options\[\].*)\s*$/m.test(npmrc))
    throw new RedproofError('needs-hand-edit', 'it has sections or lists')
  const last = [...npmrc.matchAll(setting)].at(-1)
  if (!last) {
    const comment = '# Lets Vitest and Jest take the --mutate flags of Redproof.'
    return appendLines(npmrc, [comment, `node-options=${preloadOption}${callersOptions[manager]}`])
  }
  const [, key = '', value = ''] = last
  if (value.includes(mutateVariable))
    return npmrc.replace(/--import=data:text\/javascript,const\{argv,env\}[^\s"]*[)}]/, () => preloadOption)
  // In front, because a comment or a closing quote may follow the options.
  const quote = /^(["']).*\1$/.exec(value)?.[1] ?? ''
  const at = last.index + key.length + quote.length
  return `${npmrc.slice(0, at)}${preloadOption}${value ? ' ' : ''}${npmrc.slice(at)}`
}
