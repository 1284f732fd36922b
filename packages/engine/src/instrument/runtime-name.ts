/** The global through which instrumented code reports. */
export const runtimeName = '__redproof'

export interface LoopState {
  values: unknown[]
  indices: [list: unknown, at: unknown][]
  /** Unless all are true, the code that runs is not the code that was read. */
  checks: boolean[]
  /** The properties that the code asks for. */
  names: string[]
  /** The body uses a counter that is not among the values. */
  ignoresCounter: boolean
}

export interface Runtime {
  hit(probe: number): void
  /** Hits the probe, and the next one unless `formulas`, the code of a function, gives two equal values for these inputs. */
  compare(probe: number, formulas: string, ...inputs: unknown[]): void
  /**
   * One run of a loop. `step` is told the two sides that must meet to end it, where there are such. If it returns true,
   * `see` is to be given the loop's state.
   */
  loop(): { step(value?: unknown, limit?: unknown): boolean; see(state: LoopState): void }
  /** One call of a traced function. */
  call(): { returned<Value>(value: Value): Value; threw(error: unknown): void }
}
