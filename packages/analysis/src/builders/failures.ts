// The code of the two mutations that are both a builder and an operator. Each takes the text of a promise.

/** What is awaited need not have a `catch`, and a TypeError would be a false catch. */
export const asPromise = (code: string) => `Promise.resolve(${code})`

export const swallowed = (promise: string, result = '{}') => `${promise}.catch(() => ${result})`

export const forgotten = (promise: string) => `void ${swallowed(promise)}`
