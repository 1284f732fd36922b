import { serveTrials } from '@redproof/engine/worker'
import { vitestTrials } from '../worker/trials.ts'

serveTrials(vitestTrials)
