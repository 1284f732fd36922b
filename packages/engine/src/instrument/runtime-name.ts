/** The global through which instrumented code reports. */
export const runtimeName = '__redproof'

export interface LoopState {
  values: unknown[]
  /** Unless all are true, the code that runs is not the code that was read. */
  checks: boolean[]
  /** The properties that the code asks for. */
  names: string[]
  /** The sum of the numbers that are written in the code. */
  literals: number
  /** Nothing that the body works out can end the loop. */
  endsOnlyByCount: boolean
}

/** Code that keeps a loop from being shown endless: in any case, or if a number of its state keeps changing. */
export type Obstacle = 'unseen' | 'non-linear'

export interface Runtime {
  hit(probe: number): void
  /** Hits the probe, and the next one unless `formulas`, the code of a function, gives two equal values for these inputs. */
  compare(probe: number, formulas: string, ...inputs: unknown[]): void
  /** One run of a loop. If `step` returns true, `see` is to be given its state. */
  loop(id: string): { step(): boolean; see(state: LoopState): void }
  /** An obstacle of that loop is about to run. */
  meet(id: string, obstacle: Obstacle): void
  /** One call of a traced function. */
  call(): { returned<Value>(value: Value): Value; threw(error: unknown): void }
}
