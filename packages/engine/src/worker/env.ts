/** Tells `onRead` the name of each environment variable that is read. Only the cache needs to know. */
export function watchEnv(onRead: (name: string) => void, owner: NodeJS.Process): void {
  owner.env = new Proxy(owner.env, {
    get(env, name) {
      if (typeof name === 'string') onRead(name)
      return Reflect.get(env, name) as unknown
    },
    set: (env, name, value) => Reflect.set(env, name, value),
  })
}
