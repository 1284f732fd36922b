// Every file in packages/*/src/entries becomes a file of dist/: `x.cjs.ts` as CommonJS, the rest as ES modules.
// Those share chunks, except for `x.whole.ts`.
import { execFileSync } from 'node:child_process'
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { build } from 'rolldown'
import { viteImportGlobPlugin } from 'rolldown/experimental'
import { globSync } from 'tinyglobby'

process.chdir(path.join(import.meta.dirname, '..'))
const manifest = JSON.parse(readFileSync('package.json', 'utf8'))

function entries(extension, ignore) {
  const files = globSync(`packages/*/src/entries/*${extension}`, { ignore })
  const named = files.map((file) => [path.basename(file, extension), file])
  return { index: 'packages/sdk/src/index.ts', ...Object.fromEntries(named) }
}

function emitTypes() {
  const emit = '--noEmit false --declaration --emitDeclarationOnly --rootDir packages --outDir dist/types'
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...emit.split(' ')], { stdio: 'inherit' })
  // Users have no @redproof/* packages, so the declarations must reach each other by path.
  for (const file of globSync('dist/types/**/*.d.ts')) {
    const toTypes = path.posix.relative(path.posix.dirname(file), 'dist/types')
    const text = readFileSync(file, 'utf8')
      .replaceAll(
        /@redproof\/([\w-]+)(?:\/([\w-]+))?/g,
        (_, name, entry = 'index') => `${toTypes}/${name}/src/public/${entry}.ts`,
      )
      .replaceAll(/((?:from |import\()['"]\.[^'"]*\.)ts(['"])/g, '$1js$2')
    writeFileSync(file, text)
  }
  for (const name of ['base', 'syntax', 'analysis', 'sdk', 'jest-preset'])
    cpSync(`dist/types/${name}`, `dist/types-cjs/${name}`, { recursive: true })
  writeFileSync('dist/types-cjs/package.json', '{ "type": "commonjs" }\n')
}

/** Node scans all of a CommonJS library for its exports when it is imported, but not when it is required. */
const requireBabel = {
  name: 'require-babel',
  resolveId: {
    filter: { id: /^@babel\/(parser|types)$/ },
    handler: (name) => ({ id: `\0required:${name}`, moduleSideEffects: false }),
  },
  load(id) {
    if (!id.startsWith('\0required:')) return undefined
    const name = id.slice('\0required:'.length)
    return [
      "import { createRequire } from 'node:module'",
      `const library = createRequire(import.meta.url)('${name}')`,
      'const pick = (key) => library[key]',
      ...Object.keys(createRequire(import.meta.url)(name)).map(
        (key, at) => `const export${at} = /* @__PURE__ */ pick('${key}'); export { export${at} as ${key} }`,
      ),
    ].join('\n')
  },
}

// Any other is bundled: magic-string has no CommonJS build, which the analysis needs.
const libraries = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })
const leaveLibraries = {
  name: 'leave-libraries',
  resolveId: (id) => (libraries.some((name) => `${id}/`.startsWith(`${name}/`)) ? { id, external: true } : undefined),
}

const leaveWhole = {
  name: 'leave-whole',
  resolveId: (id) =>
    id.endsWith('.whole.ts') ? { id: `./${path.basename(id, '.ts')}.js`, external: true } : undefined,
}

// A module that only an unused export of an entry point leads to is left out, so a wide entry point costs nothing.
const shared = {
  platform: 'node',
  tsconfig: 'tsconfig.json',
  treeshake: { moduleSideEffects: false },
  transform: { target: 'node20.19' },
}

rmSync('dist', { recursive: true, force: true })
await build([
  {
    ...shared,
    input: entries('.ts', '**/*.{cjs,whole}.ts'),
    plugins: [requireBabel, leaveLibraries, leaveWhole],
    output: { dir: 'dist', comments: false },
  },
  ...globSync('packages/*/src/entries/*.whole.ts').map((input) => ({
    ...shared,
    input,
    plugins: [leaveLibraries],
    output: { file: `dist/${path.basename(input, '.ts')}.js`, codeSplitting: false, comments: false },
  })),
  ...Object.entries(entries('.cjs.ts')).map(([name, input]) => ({
    ...shared,
    input,
    plugins: [viteImportGlobPlugin(), leaveLibraries],
    output: {
      file: `dist/${name}.cjs`,
      format: 'cjs',
      exports: 'named',
      esModule: true,
      codeSplitting: false,
      comments: false,
    },
  })),
])
if (process.argv.includes('--types')) emitTypes()
