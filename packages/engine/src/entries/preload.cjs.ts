// Runs first in every Node process and thread that a trial starts.
import { subscribe } from 'node:diagnostics_channel'
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads'
import { missingStubChannel } from '@redproof/base'
import { createEnforcer } from '../confine/enforcer.ts'
import { installEnforcer } from '../confine/install.ts'
import { openJournal } from '../confine/journal.ts'
import { hidePreload, ticketsIn, ticketsVariable } from '../confine/preload-env.ts'
import { showEdit } from '../worker/in-child.ts'

// Node's thread for module hooks gets no variables from us, but it does get this data.
const given = process.env[ticketsVariable] ?? (getEnvironmentData(ticketsVariable) as string | undefined)
setEnvironmentData(ticketsVariable, given!)
hidePreload(process)

// A test may run another copy of Redproof. The first preload serves all their trials: to its guards, a second one's
// journal would be a file that the trial changes, and must be put back.
const served = Symbol.for('redproof.preloaded')
const tickets = served in globalThis ? [] : ticketsIn({ [ticketsVariable]: given })
Object.defineProperty(globalThis, served, { value: true })

for (const { folder, launch = '' } of tickets) {
  const journal = openJournal(folder)
  const enforcer = createEnforcer(journal, showEdit(journal, launch), launch)
  installEnforcer(() => enforcer)
  subscribe(missingStubChannel, (message) => journal.add('missing stub', String(message)))
}
