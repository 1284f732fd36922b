export const messageOf = (promise: Promise<unknown>) => promise.then(undefined, (error) => error.message)
export const passes = async (promise: Promise<unknown>) => (await messageOf(promise)) === undefined
export const raise = (error: unknown) => {
  throw error
}
