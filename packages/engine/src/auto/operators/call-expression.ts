import { type Site, textOf } from '@redproof/base'
import { brief, type BuiltInOperator, removeStatement } from '../edits.ts'

const remove = (site: Site) => removeStatement(site, `${brief(textOf(site.node, site))} is removed`)

/** The generator drops most of these where the statement has another mutant. */
export const callExpression: BuiltInOperator = {
  name: 'CallExpression',
  visit: {
    ExpressionStatement: ({ expression }, site) =>
      expression.type === 'CallExpression' && expression.callee.type !== 'Super' && remove(site),
    ThrowStatement: ({ argument }, site) => argument.type === 'NewExpression' && remove(site),
  },
}
