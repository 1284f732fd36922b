// Drives Vitest's own worker from inside its process: a trial needs no round trip to be told what it already knows.
import { asPoolRequest, asRpcReply, importStockWorker, isPoolReply, type RpcCall } from '../internals.ts'
import { isVitest3 } from '../vitest-3/packages.ts'

export interface StockWorker {
  /** Sends a request of the pool, and rejects if the worker reports an error of its own. */
  request(request: object): Promise<void>
}

export async function startStockWorker(
  distPath: string,
  isVm: boolean,
  answer: (call: RpcCall) => unknown,
): Promise<StockWorker> {
  let onRequest: ((message: object) => void) | undefined
  let onRpcReply: (message: object) => void
  let pending: { resolve(): void; reject(error: Error): void } | undefined

  async function reply(call: RpcCall, answerIt = answer) {
    let result: { r: unknown } | { e: unknown }
    try {
      result = { r: await answerIt(call) }
    } catch (error) {
      result = { e: error }
    }
    if (call.i) onRpcReply(asRpcReply(call, result))
  }

  if (isVitest3(distPath)) {
    const { answerCall, startWorker } = await import('../vitest-3/worker.ts')
    const post = (call: RpcCall) => void reply(call, () => answerCall(call, answer))
    return { request: await startWorker(distPath, isVm, post, (listener) => (onRpcReply = listener)) }
  }

  function onMessage(message: object) {
    if (!isPoolReply(message)) void reply(message as RpcCall)
    else if (message.error) pending?.reject(Object.assign(new Error(), message.error))
    else pending?.resolve()
  }

  // The first listener takes the pool's requests. Each `start` then adds one for its new RPC.
  await importStockWorker(distPath, isVm, onMessage, (listener) =>
    onRequest ? (onRpcReply = listener) : (onRequest = listener),
  )
  return {
    request: (request) =>
      new Promise((resolve, reject) => {
        pending = { resolve, reject }
        onRequest!(asPoolRequest(request))
      }),
  }
}
