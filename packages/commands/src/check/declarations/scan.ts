import { readFileSync } from 'node:fs'
import { stableId } from '@redproof/engine'
import { escapeRegExp } from '@redproof/base'
import type { Memo } from '../memo.ts'
import { readFacts } from './read.ts'
import { type FileFacts, type Helpers, isNamedLikeTest, moduleWord } from './types.ts'

/**
 * The facts of each code file that may declare a mutation. Only files that mention `mustCatch` are parsed; if some of
 * them are helpers, then also the files that mention those, and so on.
 */
export function scanDeclarations(files: string[], memo: Memo): Map<string, FileFacts> {
  const helpers: Helpers = {}
  for (;;) {
    const words = ['mustCatch', ...Object.entries(helpers).flatMap(([file, names]) => [moduleWord(file), ...names])]
    const mention = new RegExp(words.flatMap((word) => (word === 'default' ? [] : escapeRegExp(word))).join('|'))
    const round = stableId(helpers)
    const facts = new Map<string, FileFacts>()
    for (const file of files) {
      const found = memo.remember(`${round} ${file}`, (use) => {
        use(file)
        const text = readFileSync(file, 'utf8')
        if (!mention.test(text) && !/export\s*\*\s*from\s*['"]redproof['"]/.test(text)) return null
        const read = readFacts(file, helpers, use)
        // A file may share a word with a helper by chance, and then its syntax is none of our business.
        return read.problem && !text.includes('mustCatch') ? null : read
      })
      if (found) facts.set(file, found)
    }
    for (const [file, { exports, mutations }] of facts) {
      // A module that declares when it is imported is a helper too, unless it is a guard in its own right.
      const isShared = mutations.length > 0 && !isNamedLikeTest(file) && !/\.guard\.|__tests__/.test(file)
      if (exports.length > 0 || isShared) helpers[file] = [...new Set([...(helpers[file] ?? []), ...exports])]
    }
    if (stableId(helpers) === round) return facts
  }
}
