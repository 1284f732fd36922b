module.exports = {
  testEnvironment: 'jsdom',
  setupFilesAfterEnv: ['<rootDir>/jest.setup.js'],
  clearMocks: true,
  roots: ['<rootDir>/src'],
  testMatch: ['**/*.test.tsx'],
  moduleNameMapper: { '^@tanstack/query-core$': '<rootDir>/src/index.ts' },
}
