import { workerData } from 'node:worker_threads'
import { helpWith, type SharedBatch } from '../scratch/copy-many.ts'

helpWith(workerData as SharedBatch)
