import babelTraverse from '@babel/traverse'

/** Babel 7 is CommonJS: an ES bundle finds the function one level further down than a CommonJS bundle. */
export const traverse = (babelTraverse as unknown as { default?: typeof babelTraverse }).default ?? babelTraverse
