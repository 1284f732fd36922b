import type { Site } from '@redproof/base'
import { isNamed } from '@redproof/syntax'
import { type BuiltInOperator, filler } from '../edits.ts'

export const stringLiteral: BuiltInOperator = {
  name: 'StringLiteral',
  visit: {
    StringLiteral: ({ value }, site) => isValue(site) && (value === '' ? `"${filler}"` : '""'),
    TemplateLiteral: ({ start, end }) => (end! - start! === 2 ? `\`${filler}\`` : '``'),
  },
}

/** Not the name of a module, a property or a symbol, and not markup. */
function isValue({ parent, key }: Site): boolean {
  const holder = parent!.node
  switch (holder.type) {
    case 'ExportNamedDeclaration':
    case 'ExportDefaultDeclaration':
    case 'ExpressionStatement':
    case 'ImportExpression':
    case 'JSXAttribute':
    case 'ObjectMethod':
      return false
    case 'ObjectProperty':
    case 'ClassProperty':
      return key !== 'key'
    case 'ClassMethod':
      return holder.computed === true
    case 'CallExpression':
      return holder.callee.type !== 'Import' && !isNamed(holder.callee, 'require') && !isNamed(holder.callee, 'Symbol')
    default:
      return true
  }
}
