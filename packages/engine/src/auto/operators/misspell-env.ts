import { type Site, textOf } from '@redproof/base'
import type { MemberExpression, Node, OptionalMemberExpression } from '@babel/types'
import { isMember, isNamed } from '@redproof/syntax'
import { type BuiltInOperator } from '../edits.ts'

export const misspellEnv: BuiltInOperator = {
  name: 'MisspellEnv',
  visit: {
    MemberExpression: misspellMember,
    OptionalMemberExpression: misspellMember,
    // Deno.env.get('NAME')
    CallExpression: ({ callee, arguments: [name] }, site) =>
      isMember(callee) && isNamed(callee.property, 'get') && name && misspell(callee.object, name, true, site),
    // const { NAME } = process.env
    ObjectProperty(node, site) {
      const holder = site.parent!.parent!.node
      if (holder.type !== 'VariableDeclarator' || site.parent!.key !== 'id' || !holder.init) return undefined
      const typo = misspell(holder.init, node.key, node.computed, site)
      return typo && node.shorthand ? { ...typo, text: `${textOf(node.key, site)}_TYPO: ${textOf(node, site)}` } : typo
    },
  },
}

function misspellMember({ object, property, computed }: MemberExpression | OptionalMemberExpression, site: Site) {
  return misspell(object, property, computed, site)
}

function misspell(environment: Node, key: Node, isComputed: boolean, site: Site) {
  const name = key.type === 'StringLiteral' ? key.value : key.type === 'Identifier' && !isComputed && key.name
  if (!name || !holdsVariable(environment, name, site)) return undefined
  const { node, source } = site
  const at = key.end! - (key.type === 'StringLiteral' ? 1 : 0)
  const text = `${source.slice(node.start!, at)}_TYPO${source.slice(at, node.end!)}`
  return { text, name: `the environment variable ${name} is misspelled` }
}

/** Any name in the platform's own environment, and a capitalised one in whatever else is called `env`. */
function holdsVariable(environment: Node, name: string, site: Site): boolean {
  if (!isNamed(isMember(environment) ? environment.property : environment, 'env')) return false
  if (/^[A-Z][A-Z\d_]*$/.test(name)) return true
  const isPlatforms = /^(?:process|import\.meta|Bun)\??\.env$/.test(textOf(environment, site))
  return isPlatforms && !(name in Object.prototype)
}
