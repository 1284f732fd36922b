import path from 'node:path'
import { relativePath } from '@redproof/base'
import type { Damage, TextFile } from '../damage.ts'
import { allNodes, type DataNode, type Path } from '@redproof/engine/command'
import { replace } from './loosen.ts'
import { keywordOf } from './vocabulary.ts'

const isReference = (node: DataNode) => keywordOf(node.path) === '$ref' && typeof node.value === 'string'
const topValue = ({ nodes }: TextFile, key: string) => nodes[0]?.children.find((child) => child.path[0] === key)?.value
const escape = (step: unknown) => encodeURI(String(step).replaceAll('~', '~0').replaceAll('/', '~1'))
const pointerTo = (steps: Path) => steps.map((step) => `/${escape(step)}`).join('')

/** In OpenAPI, a parameter can't stand in for a schema. */
const sortOf = (pointer: string) => /^\/components\/(?!schemas\/)([^/]+)/.exec(pointer)?.[1] ?? 'schema'

/** The pointers to what a file offers for reuse. */
function definitionsOf(rules: TextFile): string[] {
  const isSchema = ['type', 'properties', '$schema'].some((key) =>
    rules.nodes[0]?.children.some((child) => child.path[0] === key),
  )
  const pointers = [...allNodes(rules.nodes)]
    .filter(({ path: steps }) => /^(\$defs|definitions|components\/[^/]+)$/.test(steps.slice(0, -1).join('/')))
    .map((node) => pointerTo(node.path))
  return isSchema ? [...pointers, ''] : pointers
}

/**
 * Points each `$ref` at another definition of the file that it leads to and, if that is not its own file, at one
 * in a third file. The new reference is spelled as the old one, by `$id` or by path, so that it still resolves.
 */
export function repointer(all: readonly TextFile[]): (node: DataNode, rules: TextFile) => Damage[] {
  const definitions = new Map(all.map((each) => [each, definitionsOf(each)]))
  return (node, rules) => {
    if (!isReference(node)) return []
    const [address = '', pointer = ''] = String(node.value).split('#')
    const folder = path.dirname(rules.file)
    const byId = address === '' ? undefined : all.find((each) => topValue(each, '$id') === address)
    const target = address === '' ? rules : (byId ?? all.find(({ file }) => file === path.resolve(folder, address)))

    function firstIn(other: TextFile): string | undefined {
      // A definition that contains the reference would recurse without end.
      const isUsable = (each: string) =>
        sortOf(each) === sortOf(pointer) &&
        !(other === target && (each === pointer || each === '')) &&
        !(other === rules && `${pointerTo(node.path)}/`.startsWith(`${each}/`))
      const found = definitions.get(other)!.find(isUsable)
      const relative = (address.startsWith('./') ? './' : '') + encodeURI(relativePath(other.file, folder))
      const at = other === target ? address : other === rules ? '' : byId ? topValue(other, '$id') : relative
      return found === undefined || at === undefined ? undefined : `${at}${found && '#'}${found}`
    }

    const others = address === '' ? [] : [...all.filter((each) => each !== target && each !== rules), rules]
    const third = others.find((other) => other !== target && firstIn(other) !== undefined)
    const references = [target, third].flatMap((other) => (other && firstIn(other)) ?? [])
    return references.map((reference) => replace(node, 'repoint-ref', reference))
  }
}
