const { withRedproof } = require('redproof/jest')

module.exports = withRedproof({
  preset: 'ts-jest',
  moduleNameMapper: { '^@/(.*)': '<rootDir>/src/$1' },
})
