import { distFile, type Use } from '@redproof/base'
import { areUnchanged, stampInput, type Stamps } from './stamps.ts'
import { openStore } from './store.ts'

type Entry = [stamps: Stamps, value: unknown]

/** Keeps each step of a check for as long as its inputs are unchanged. Values must survive JSON. */
export interface Memo {
  remember<Value>(key: string, compute: (use: Use) => Value): Value
  /** As `remember`. A kept value that `suffices` refuses is computed again. */
  rememberAsync<Value>(
    key: string,
    compute: (use: Use) => Promise<Value>,
    suffices?: (kept: Value) => boolean,
  ): Promise<Value>
  save(): void
}

export function openMemo(folder: string): Memo {
  const started = Date.now()
  const stamps: Stamps = {}
  const stampNow = (input: string) => (stamps[input] ??= stampInput(input, started))
  const store = openStore<{ build: string; entries: Record<string, Entry> }>('check-steps', folder)
  const build = stampNow(distFile('cli.js'))
  const stored = store.read()
  const earlier = stored?.build === build ? stored.entries : {}
  const entries: Record<string, Entry> = {}

  function kept(key: string): Entry | undefined {
    const entry = earlier[key]
    if (!entries[key] && entry && areUnchanged(entry[0], stampNow)) entries[key] = entry
    return entries[key]
  }

  function recorder(): [Stamps, Use] {
    const own: Stamps = {}
    return [own, (...inputs) => inputs.forEach((input) => (own[input] = stampNow(input)))]
  }

  return {
    remember<Value>(key: string, compute: (use: Use) => Value) {
      if (!kept(key)) {
        const [own, use] = recorder()
        entries[key] = [own, compute(use)]
      }
      return entries[key]![1] as Value
    },
    async rememberAsync<Value>(
      key: string,
      compute: (use: Use) => Promise<Value>,
      suffices?: (kept: Value) => boolean,
    ) {
      const entry = kept(key)
      if (!entry || suffices?.(entry[1] as Value) === false) {
        const [own, use] = recorder()
        entries[key] = [own, await compute(use)]
      }
      return entries[key]![1] as Value
    },
    save() {
      const isSame =
        Object.keys(entries).length === Object.keys(earlier).length &&
        Object.keys(entries).every((key) => entries[key] === earlier[key])
      if (!isSame) store.write({ build, entries })
    },
  }
}
