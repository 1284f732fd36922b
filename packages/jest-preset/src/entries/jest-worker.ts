import { serveTrials } from '@redproof/engine/worker'
import { jestTrials } from '../worker/trials.ts'

serveTrials(jestTrials)
