import type { Asker } from '../stock/serve.ts'
import type { Answerer } from './answer.ts'
import type { Question } from './protocol.ts'

/** A driver's way in. Most drivers are never asked, and load none of the rest. `temporary` is the driver's folder. */
export function residentIn(temporary: string): Asker {
  let answerer: Answerer | undefined
  return async (question, channel, openDriver) => {
    answerer ??= await (await import('./answer.ts')).createAnswerer(openDriver, temporary)
    return answerer(question as Question, channel)
  }
}
