// How a new process is told of its trial, and how Node hides that from the code that it runs.
import path from 'node:path'
import { distFile } from '@redproof/base'
import { ownVariable, passedVariable, readVariable, standInsFor } from './stand-ins.ts'

/** One for each run that is around the process, since a test can itself run Redproof. */
export interface Ticket {
  folder: string
  /** The ids of the launches that led to this process, the outermost first, joined by `/`. */
  launch?: string
}

export const ticketsVariable = 'REDPROOF_TRIAL'

export const preloadFile = () => distFile('preload.cjs')
const preloadOption = () => `--require "${preloadFile().replace(/["\\]/g, '\\$&')}"`

export const ticketsIn = (env: NodeJS.ProcessEnv) => JSON.parse(env[ticketsVariable] ?? '[]') as Ticket[]

function prepend(env: NodeJS.ProcessEnv, name: string, item: string, separator: string) {
  return { [name]: env[name] === undefined ? item : item + separator + env[name] }
}

function withdraw(env: NodeJS.ProcessEnv, name: string, item: string, separator: string): void {
  if (env[name] === item) delete env[name]
  else if (env[name]) env[name] = env[name].replaceAll(item + separator, '').replaceAll(separator + item, '')
}

/** The variables to lay over `env`. Our preload goes first, so that no other keeps an unguarded function. */
export function preloadVariables(env: NodeJS.ProcessEnv, ticket: Ticket): Record<string, string> {
  const others = ticketsIn(env).filter(({ folder }) => folder !== ticket.folder)
  return {
    ...prepend(env, 'NODE_OPTIONS', preloadOption(), ' '),
    [ticketsVariable]: JSON.stringify([ticket, ...others]),
  }
}

/** More of them, for what may be a script in another language. `own` are folders in which anything goes. */
export function scriptVariables(env: NodeJS.ProcessEnv, { folder }: Ticket, own: Iterable<string>) {
  const standIns = standInsFor(folder)
  return {
    ...(env.PATH && process.platform !== 'win32' && prepend(env, 'PATH', standIns, path.delimiter)),
    ...prepend(env, 'PYTHONPATH', standIns, path.delimiter),
    [ownVariable]: [...own].join(path.delimiter),
  }
}

export function hidePreload({ env, execArgv }: NodeJS.Process): void {
  if (execArgv[1] === preloadFile()) execArgv.splice(0, 2)
  for (const { folder } of ownVariable in env ? ticketsIn(env) : [])
    for (const name of ['PATH', 'PYTHONPATH']) withdraw(env, name, standInsFor(folder), path.delimiter)
  withdraw(env, 'NODE_OPTIONS', preloadOption(), ' ')
  for (const name of [ticketsVariable, ownVariable, readVariable, passedVariable]) delete env[name]
}
