// Answers a stand-in that asks whether it may go ahead: by exit code 0, or else with the reason.
import { messageOf } from '@redproof/base'
import { fileChecks } from '../confine/guard-files.ts'
import { contactPath, contactPort } from '../confine/guard-network.ts'
import { createEnforcer } from '../confine/enforcer.ts'
import { openJournal } from '../confine/journal.ts'
import { ticketsIn } from '../confine/preload-env.ts'
import { checkLaunch } from '../confine/programs.ts'

const [kind, name = '', ...args] = process.argv.slice(2)
try {
  for (const { folder } of ticketsIn(process.env)) {
    const enforcer = createEnforcer(openJournal(folder))
    const words = [name, ...args].map((text) => ({ text }))
    if (kind === 'run') checkLaunch(enforcer, { words, cwd: process.cwd(), env: process.env })
    else if (kind === 'fs') fileChecks()[name]!(enforcer, [...args, { recursive: name === 'rm' }])
    else if (kind === 'socket') contactPath(enforcer, name.replace(/^@/, '\0'))
    else contactPort(enforcer, kind as 'tcp' | 'udp', name, Number(args[0]))
  }
} catch (error) {
  console.error(messageOf(error))
  process.exitCode = 1
}
