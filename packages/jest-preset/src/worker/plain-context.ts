// In the context that Jest's Node environment makes, each use of a global such as `Math` goes through Node, which can
// make a test several times slower. A context with an ordinary global object differs only in how its properties are kept.
import { types } from 'node:util'
import vm from 'node:vm'
import type { Trial } from '@redproof/engine'
import { callSites, wrapMethod } from '@redproof/engine/worker'

const nodeEnvironment = /jest-environment-node[\\/]build[\\/]index\.js$/

/** Not for a trial that is timed in earnest, as the baseline is, nor for an edit of a file that could tell the two apart. */
export const mayUsePlainContext = ({ hasFullTimeouts, variant }: Trial) =>
  !hasFullTimeouts && !Object.values(variant.texts).some((text) => /\bglobal(This)?\b/.test(text))

export function offerPlainContexts(isWanted: () => boolean): void {
  wrapMethod(vm, 'createContext', (original, args) => {
    // Jest 30 hands in a proxy, to clear the globals away after the last test.
    const isEmpty = args.length === 0 || (args.length === 1 && types.isProxy(args[0]))
    const isPlain = isEmpty && isWanted() && callSites(6).some((site) => nodeEnvironment.test(site.getFileName() ?? ''))
    return isPlain ? original(vm.constants.DONT_CONTEXTIFY) : original(...args)
  })
}
