// What only a baseline gathers: the declarations, and all that planning them needs.
import type { Declaration, FilePosition, Range } from '@redproof/base'
import type { Owner, BaselineSurvey } from '../trial/protocol.ts'
import { userFrames } from './stack.ts'

/** Of a file whose tests could not be collected. */
const emptyFile: Owner = { kind: 'file', path: [], position: [], first: 0, last: -1 }

export interface Surveyor<Node> {
  /** `node` is the test or suite that was running. */
  declare(declaration: Declaration, site: Error, node: Node | undefined): void
  protects(file: string, range: Range): void
  noteGlobals(realm: object): void
  finish(ownerOf: (node: Node | undefined) => Owner | undefined): Omit<BaselineSurvey, 'report' | 'lateErrors'>
}

export function startSurvey<Node>(): Surveyor<Node> {
  const declarations: { declaration: Declaration; stack: FilePosition[]; node: Node | undefined }[] = []
  const protects: BaselineSurvey['protects'] = []
  let globals: string[] = []
  return {
    declare(declaration, site, node) {
      // Scopes and URLs become plain data, as their `toJSON` says.
      const portable = JSON.parse(JSON.stringify(declaration)) as Declaration
      declarations.push({ declaration: portable, stack: userFrames(site), node })
    },
    protects: (file, range) => void protects.push({ file, range: { ...range } }),
    noteGlobals: (realm) => void (globals = allNames(realm)),
    finish: (ownerOf) => ({
      declarations: declarations.map(({ node, ...rest }) => ({ ...rest, owner: ownerOf(node) ?? emptyFile })),
      protects,
      globals,
    }),
  }
}

function allNames(realm: object | null): string[] {
  return realm ? [...Object.getOwnPropertyNames(realm), ...allNames(Object.getPrototypeOf(realm) as object | null)] : []
}
