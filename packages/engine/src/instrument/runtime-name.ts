/** The global through which instrumented code reports. */
export const runtimeName = '__redproof'

export interface Runtime {
  hit(probe: number): void
  /** Hits the probe, and the next one unless `formulas`, the code of a function, gives two equal values for these inputs. */
  compare(probe: number, formulas: string, ...inputs: unknown[]): void
  /**
   * One run of a loop. `step` is told the two sides that must meet to end it, where there are such. If it returns true,
   * `see` is to be given the loop's variables. `isCounted`: one of the sides moves by one in every round.
   */
  loop(isCounted: boolean): { step(value?: unknown, limit?: unknown): boolean; see(...state: unknown[]): void }
  /** One call of a function that may be called without end. If it returns true, `see` is to be given its variables. */
  enter(): boolean
  see(...state: unknown[]): void
  /** One call of a traced function. */
  call(): { returned<Value>(value: Value): Value; threw(error: unknown): void }
}
