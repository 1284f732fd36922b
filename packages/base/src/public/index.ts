export { type AssertionSettings, idiomNames } from '../assertion-settings.ts'
export type { BuiltEdit, Declaration, Edit, RemoveEdit, ReplaceEdit, ScopeRef, Splice } from '../edits.ts'
export type { ErrorCode } from '../error-codes.ts'
export { attempt, isRedproofError, messageOf, orElse, RedproofError } from '../errors.ts'
export {
  type FolderEntry,
  isAbsent,
  isFile,
  isReadingAside,
  listFolder,
  mayChangeUnseen,
  readAside,
  realOrSame,
  stampOf,
  writeAtomically,
} from '../files.ts'
export { expandGlobs, findFiles, isToolFile, pathMatcher } from '../globs.ts'
export { currentHost, type Host, installHost, projectRoot, requireLazily } from '../host.ts'
export { readSource } from '../read-source.ts'
export { readJson } from '../json.ts'
export { countUpTo, indexLines, type Lines } from '../lines.ts'
export { missingStubChannel } from '../load-seam.ts'
export type { Loaded, LoadModule, LoadRequest, Resolved, Resolver, Stub } from '../load-seam.ts'
export { addTo, groupBy } from '../maps.ts'
export { defineOperator, type Operator, type Replacement, type Site, textOf } from '../operator.ts'
export {
  distFile,
  type FileRef,
  foldersUpFrom,
  isDependency,
  isInside,
  relativePath,
  resolveFile,
  rootsOf,
  slashed,
} from '../paths.ts'
export { type FilePosition, type Position, positionAt, type Range } from '../position.ts'
export {
  defaultConfig,
  type Invocation,
  namedConfig,
  runnerNames,
  scriptInvocations,
  signsOfRunner,
} from '../project/invocations.ts'
export {
  dependsOn,
  lockfiles,
  type Manifest,
  memberGlobs,
  nearestManifestFolder,
  packageFolder,
  readManifest,
  type Use,
  workspaceMembers,
  workspaceRoot,
} from '../project/workspace.ts'
export { createRecent, memoize } from '../recent.ts'
export { escapeRegExp } from '../regexp.ts'
export { isMutateFlag, mutateRequested, mutateVariable } from '../request.ts'
export { findRunner, refuseIfTooOld, type RunnerName, whyNotWarm } from '../runners.ts'
export { version } from '../version.ts'
export {
  declarationListener,
  declarationsVariable,
  type HeardDeclaration,
  listenForDeclarations,
} from '../declarations.ts'
