// What the path of a file suggests. Each takes a path relative to the project, with forward slashes.

const matching =
  (...patterns: RegExp[]) =>
  (file: string) =>
    patterns.some((pattern) => pattern.test(file))

export const isLockfile = matching(
  /[.-]lock(b|\.json|\.yaml)?$/,
  /(^|\/)(npm-shrinkwrap\.json|go\.sum|requirements[\w.-]*\.txt)$/,
)

export const isBuildFile = matching(
  /(^|\/)(package\.json|[tj]sconfig[\w.-]*\.json|(vite|babel|postcss|swc)\.config\.\w+|\.(babelrc|swcrc|env)[\w.]*)$/,
  /(^|\/)(pyproject\.toml|setup\.(py|cfg)|tox\.ini|pytest\.ini|Cargo\.toml|go\.mod|pom\.xml|Gemfile)$/,
)

/** By its name alone, without a folder. Any tool may be one that the runner calls. */
export const isToolConfig = (name: string) =>
  isBuildFile(name) || /\.config\.\w+$|^\.(?!npmrc|nvmrc|yarnrc)[\w-]+rc(\.\w+)?$/.test(name)

/** Not a part of the program: documentation, images, tools' configs and their output. */
export const isAuxiliary = matching(
  /\.(mdx?|markdown|rst|adoc|d\.[cm]?ts|flow|map|log|pyc|png|jpe?g|gif|svg|ico)$/,
  /^(packages\/[^/]+\/)?(docs?|website|examples?|bench(marks?)?|coverage|reports\/redproof)\//,
  /(^|\/)\.[^/.]/,
  /(^|\/)([\w.-]+\.(config|bench)\.\w+|[A-Z_-]+(\.txt)?|pnpm-workspace\.yaml)$/,
)

/** A part of the program only if other code names it. */
export const isToolFile = matching(/^[^/]+\.(ya?ml|json[c5]?|toml|txt|ini|cfg|xml)$/, /^(packages\/[^/]+\/)?scripts\//)

export const isSupportLike = matching(
  /(^|\/)(__(tests?|specs?|mocks|fixtures|snapshots|helpers|utils)__|tests?|testdata|test[-_]?(utils|helpers))\//,
  /(^|[/.])(conftest|test[-_]?([uU]tils?|[hH]elpers?)|fixtures?)\.\w+$/,
  /(^|\/)fixtures\/.*\.(?![cm]?[jt]sx?$|py$)\w+$/,
)

export const isTestLike = matching(
  /(^|\/)test_[^/]*$|([._-](test|spec|cy|test-d)|Tests?)\.\w+$/,
  /(^|\/)(specs?|e2e|cypress|test-d)\//,
)

export const isRunnerConfig = matching(/^(vitest|jest)\.([\w.-]*config|workspace)[\w.-]*\.\w+$/, /^\.env\.test\b/)

export const isSettingsFile = matching(/(^|\/)redproof\.config\.\w+$/)

export const isSnapshotFile = matching(/\.snap$|(^|\/)__snapshots__\//)
