import { foldersUpFrom, writeAtomically } from '@redproof/base'
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { crc32 } from 'node:zlib'

/** A JSON file under node_modules/.cache. One that is damaged, or can't be written, is as good as none. */
export interface Store<Value> {
  read(): Value | undefined
  write(value: Value): void
}

/** Each folder has stores of its own, in the nearest node_modules. */
export function openStore<Value>(name: string, folder: string): Store<Value> {
  const home = foldersUpFrom(folder).find((above) => existsSync(path.join(above, 'node_modules')))
  if (!home) return { read: () => undefined, write() {} }
  const file = path.join(home, 'node_modules/.cache/redproof', `${name}-${crc32(folder)}`)
  // What another installation or another checkout wrote fails the checksum too.
  const checksum = (json: string) => String(crc32(json, crc32(`${import.meta.dirname}\n${folder}`)))
  return {
    read() {
      try {
        const [sum, json = ''] = readFileSync(file, 'utf8').split('\n')
        return sum === checksum(json) ? (JSON.parse(json) as Value) : undefined
      } catch {
        return undefined
      }
    },
    write(value) {
      try {
        const json = JSON.stringify(value)
        writeAtomically(file, `${checksum(json)}\n${json}`)
      } catch {
        // A read-only checkout is checked afresh each time.
      }
    },
  }
}
