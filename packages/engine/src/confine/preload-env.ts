// How a new Node process is told of its trial, and how it hides that from the code that it runs.
import { distFile } from '@redproof/base'

/** One for each run that is around the process, since a test can itself run Redproof. */
export interface Ticket {
  folder: string
}

export const ticketsVariable = 'REDPROOF_TRIAL'

export const preloadFile = () => distFile('preload.cjs')
const preloadOption = () => `--require "${preloadFile().replace(/["\\]/g, '\\$&')}"`

export const ticketsIn = (env: NodeJS.ProcessEnv) => JSON.parse(env[ticketsVariable] ?? '[]') as Ticket[]

/** The variables to lay over `env`. Our preload goes first, so that no other keeps an unguarded function. */
export function preloadVariables(env: NodeJS.ProcessEnv, ticket: Ticket): Record<string, string> {
  const others = ticketsIn(env).filter(({ folder }) => folder !== ticket.folder)
  return {
    NODE_OPTIONS: env.NODE_OPTIONS === undefined ? preloadOption() : `${preloadOption()} ${env.NODE_OPTIONS}`,
    [ticketsVariable]: JSON.stringify([ticket, ...others]),
  }
}

export function hidePreload(env: NodeJS.ProcessEnv): void {
  delete env[ticketsVariable]
  if (env.NODE_OPTIONS === preloadOption()) delete env.NODE_OPTIONS
  else if (env.NODE_OPTIONS)
    env.NODE_OPTIONS = env.NODE_OPTIONS.replace(`${preloadOption()} `, '').replace(` ${preloadOption()}`, '')
}
