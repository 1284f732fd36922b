import { serveTrials } from '@redproof/engine/worker/serve.ts'
import { jestTrials } from '../worker/trials.ts'

serveTrials(jestTrials)
