// The first set-up file in a browser that stays open: it forgets what earlier trials stored. It can import nothing.
interface Page {
  localStorage: { clear(): void }
  sessionStorage: { clear(): void }
  document: { cookie: string }
  indexedDB: { databases(): Promise<{ name: string }[]>; deleteDatabase(name: string): unknown }
  caches?: { keys(): Promise<string[]>; delete(name: string): Promise<unknown> }
}

const { localStorage, sessionStorage, document, indexedDB, caches } = globalThis as unknown as Page

localStorage.clear()
sessionStorage.clear()
for (const [name] of document.cookie.matchAll(/(?<=^|; )[^=;]+/g)) {
  for (const path of ['', '; path=/']) document.cookie = `${name}=; max-age=0${path}`
}
// A later `open` waits its turn behind this.
for (const { name } of await indexedDB.databases()) indexedDB.deleteDatabase(name)
for (const name of (await caches?.keys()) ?? []) await caches!.delete(name)

export {}
