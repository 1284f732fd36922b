// Has the enforcer check connections. TLS, HTTP, `fetch` and WebSockets all go through `net.Socket`.
import dgram from 'node:dgram'
import net from 'node:net'
import { entryAt, locate } from './disk.ts'
import { wrapMethod } from './fs-patch.ts'
import type { Enforcer } from './enforcer.ts'

const { nextTick } = process
const thisMachine = /^(localhost\.?|(::ffff:)?127\.0\.0\.1|::1?|0\.0\.0\.0|)$/
const fileless = /^(\0|\\\\[.?]\\pipe\\)/i

export function contactPort(enforcer: Enforcer, protocol: 'tcp' | 'udp', host: unknown, port: number): void {
  // Node refuses these itself.
  if (!(port > 0 && port < 65_536)) return
  const name = String(host || '')
    .toLowerCase()
    .replace(/^\[|\]$/g, '')
  const isLocal = thisMachine.test(name)
  const isOwn = enforcer.isListening(`${protocol} ${port}`)
  if (isOwn && isLocal) return
  // Any name may lead to the trial's own server, whose port differs from run to run.
  const address = `${isLocal ? 'localhost' : name}:${isOwn ? '*' : port}${protocol === 'udp' ? ' (UDP)' : ''}`
  enforcer.contact(address, isLocal && protocol === 'tcp' ? port : undefined)
}

export function contactPath(enforcer: Enforcer, socket: string): void {
  const address = fileless.test(socket) ? socket : locate(socket, true)
  if (!enforcer.isListening(address) && (fileless.test(socket) || !enforcer.hasMade(address))) enforcer.contact(address)
}

function contact(enforcer: Enforcer, args: unknown[]): void {
  // `net.connect` passes its arguments on as one array.
  const [first, second] = Array.isArray(args[0]) ? args[0] : args
  const isPath = typeof first === 'string' && !(Number(first) >= 0)
  const given = typeof first === 'object' ? first : isPath ? { path: first } : { port: first, host: second }
  const { path, host, port } = Object(given) as { path?: unknown; host?: unknown; port?: unknown }
  if (path) contactPath(enforcer, String(path))
  else contactPort(enforcer, 'tcp', typeof host === 'string' && host, Number(port))
}

export function guardNetwork(currentEnforcer: () => Enforcer | undefined): void {
  /** A package can keep a server from one trial to the next. */
  const servers = new Map<string, net.Server>()

  wrapMethod(net.Socket.prototype, 'connect', (original, args, socket: net.Socket) => {
    const enforcer = currentEnforcer()
    try {
      for (const [address, server] of enforcer ? servers : []) {
        if (!server.listening) servers.delete(address)
        else if (!enforcer!.isListening(address)) enforcer!.listen(address)
      }
      if (enforcer) contact(enforcer, args)
    } catch (error) {
      nextTick(() => socket.destroy(error as Error))
      return Object.assign(socket, { connecting: true })
    }
    return original(...args)
  })

  // Every form of `listen` ends here, and has its port when this returns.
  wrapMethod(net.Server.prototype, '_listen2', (original, args, server: net.Server) => {
    const enforcer = currentEnforcer()
    const [name, port] = args
    const isFile = port === -1 && typeof name === 'string' && !fileless.test(name)
    const file = isFile ? locate(name, false) : undefined
    if (file && !entryAt(file)) enforcer?.create(file)
    original(...args)
    const bound = server.listening ? server.address() : null
    if (!bound) return
    const address = typeof bound === 'string' ? (file ?? bound) : `tcp ${bound.port}`
    servers.set(address, server)
    enforcer?.listen(address)
  })

  wrapMethod(dgram.Socket.prototype, 'bind', (original, args, socket: dgram.Socket) => {
    socket.prependOnceListener('listening', () => currentEnforcer()?.listen(`udp ${socket.address().port}`))
    return original(...args)
  })
  for (const name of ['send', 'connect']) {
    wrapMethod(dgram.Socket.prototype, name, (original, args, socket: dgram.Socket) => {
      const enforcer = currentEnforcer()
      const values = args.filter((argument) => typeof argument !== 'function')
      // After the message there may be its offset and length, which are all that a connected socket takes.
      const hasRange = values.length > 3 || typeof values[2] === 'number'
      const [port, host] = values.slice(name === 'connect' ? 0 : hasRange ? 3 : 1)
      try {
        if (enforcer) contactPort(enforcer, 'udp', host, Number(port))
      } catch (error) {
        const callback = args.findLast((argument) => typeof argument === 'function')
        return nextTick(callback ?? (() => socket.emit('error', error)), error)
      }
      return original(...args)
    })
  }
}
