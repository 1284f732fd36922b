// Every file in packages/*/src/entries becomes a file of dist/: `x.cjs.ts` as CommonJS, the rest as ES modules.
import { execFileSync } from 'node:child_process'
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { build } from 'esbuild'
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
      .replaceAll(/(['"])@redproof\/([\w-]+)\//g, `$1${toTypes}/$2/src/`)
      .replaceAll(/((?:from |import\()['"]\.[^'"]*\.)ts(['"])/g, '$1js$2')
    writeFileSync(file, text)
  }
  for (const name of ['sdk', 'jest-preset']) cpSync(`dist/types/${name}`, `dist/types-cjs/${name}`, { recursive: true })
  writeFileSync('dist/types-cjs/package.json', '{ "type": "commonjs" }\n')
}

/** Node scans all of a CommonJS library for its exports when it is imported, but not when it is required. */
const requireBabel = {
  name: 'require-babel',
  setup(bundler) {
    bundler.onResolve({ filter: /^@babel\/(parser|types)$/ }, ({ path: name }) => ({
      path: name,
      namespace: 'required',
    }))
    bundler.onLoad({ filter: /./, namespace: 'required' }, ({ path: name }) => ({
      contents: [
        "import { createRequire } from 'node:module'",
        `const library = createRequire(import.meta.url)('${name}')`,
        'const pick = (key) => library[key]',
        ...Object.keys(createRequire(import.meta.url)(name)).map(
          (key, at) => `const export${at} = /* @__PURE__ */ pick('${key}'); export { export${at} as ${key} }`,
        ),
      ].join('\n'),
    }))
  },
}

const shared = {
  absWorkingDir: process.cwd(),
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  outdir: 'dist',
  logLevel: 'warning',
  external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
}

rmSync('dist', { recursive: true, force: true })
await Promise.all([
  build({
    ...shared,
    entryPoints: entries('.ts', '**/*.cjs.ts'),
    format: 'esm',
    splitting: true,
    plugins: [requireBabel],
  }),
  build({
    ...shared,
    entryPoints: entries('.cjs.ts'),
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
    define: {
      'import.meta.dirname': '__dirname',
      'import.meta.filename': '__filename',
      'import.meta.url': 'undefined',
    },
  }),
])
if (process.argv.includes('--types')) emitTypes()
