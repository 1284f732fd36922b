// How `mustCatch` makes itself known in a stock runner, where no worker of ours listens. A browser can load this.
import type { Declaration } from './edits.ts'

export interface HeardDeclaration {
  declaration: Declaration
  /** From the `mustCatch` call outwards. */
  stack: string
  /** The titles of the test that was running and of its suites, joined by spaces, if the runner is sure of it. */
  test?: string
}

/** Names the file to which a driver's run adds each declaration, as a line of JSON. */
export const declarationsVariable = 'REDPROOF_DECLARATIONS'

const key = Symbol.for('redproof.declarations')

type Listener = (heard: HeardDeclaration) => void

export function listenForDeclarations(realm: object, listener: Listener): void {
  Object.defineProperty(realm, key, { value: listener, configurable: true })
}

export const declarationListener = () => Reflect.get(globalThis, key) as Listener | undefined
