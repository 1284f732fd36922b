import { serveTrials } from '@redproof/engine/worker/serve.ts'
import { vitestTrials } from '../worker/trials.ts'

serveTrials(vitestTrials)
