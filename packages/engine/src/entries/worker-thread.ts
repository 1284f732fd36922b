// Runs a worker in a thread, for projects whose tests expect one. The process around it can be killed at any time.
import { Worker } from 'node:worker_threads'

const [entry, execArgv] = process.argv.slice(2)
const thread = new Worker(entry!, { execArgv: JSON.parse(execArgv!) as string[] })
process.on('message', (message) => thread.postMessage(message))
thread.on('message', (message) => process.send!(message))
thread.on('exit', (code) => process.exit(code))
