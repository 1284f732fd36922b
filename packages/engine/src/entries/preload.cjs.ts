// Runs first in every Node process and thread that a trial starts.
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads'
import { createEnforcer } from '../confine/enforcer.ts'
import { installEnforcer } from '../confine/install.ts'
import { openJournal } from '../confine/journal.ts'
import { hidePreload, ticketsIn, ticketsVariable } from '../confine/preload-env.ts'
import { showEdit } from '../worker/in-child.ts'

// Node's thread for module hooks gets no variables from us, but it does get this data.
const given = process.env[ticketsVariable] ?? (getEnvironmentData(ticketsVariable) as string | undefined)
setEnvironmentData(ticketsVariable, given!)
hidePreload(process)
for (const { folder, launch = '' } of ticketsIn({ [ticketsVariable]: given })) {
  const journal = openJournal(folder)
  const enforcer = createEnforcer(journal, showEdit(journal, launch), launch)
  installEnforcer(() => enforcer)
}
