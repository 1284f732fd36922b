/** The global through which instrumented code reports. */
export const runtimeName = '__redproof'

export interface Runtime {
  hit(probe: number): void
  /** Hits the probe, and the next one unless `formulas`, the code of a function, gives two equal values for these inputs. */
  compare(probe: number, formulas: string, ...inputs: unknown[]): void
  /** One run of a loop. `step` is told how far its condition is from ending it, where that can be measured. */
  loop(): { step(distance?: unknown, limit?: unknown): void }
  /** One call of a function that may be called without end. */
  enter(): void
  /** One call of a traced function. */
  call(): { returned<Value>(value: Value): Value; threw(error: unknown): void }
}
