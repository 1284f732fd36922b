import { relativePath } from '@redproof/base'
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'
import { isLockfile, type Patch } from '@redproof/engine/stock'

const secrets = /(^|\/)(\.env[\w.-]*|\.npmrc|\.netrc|id_\w+|[^/]*\.(pem|key))$/

export function unifiedDiff({ root, files }: Patch): string {
  return files
    .map((change) => {
      const { file, oldPath, status, before = '', after = '' } = change
      const from = status === 'added' ? '/dev/null' : `a/${relativePath(oldPath, root)}`
      const to = status === 'deleted' ? '/dev/null' : `b/${file}`
      // The brief leaves the machine, and an uncommitted file may be one that was never meant to.
      const isShown = !change.isBinary && !isLockfile(file) && !secrets.test(file)
      const options = { context: 5, maxEditLength: 10_000, headerOptions: FILE_HEADERS_ONLY }
      const text = isShown && createTwoFilesPatch(from, to, before, after, undefined, undefined, options)
      return text || `--- ${from}\n+++ ${to}\n(${status}; the contents are left out)\n`
    })
    .join('')
}
