// The set-up file of a plain run. Vitest evaluates it for each test file, and leaves what it imports to Node.
import { setUpPlainRun } from './vitest-plain.whole.ts'

setUpPlainRun()
