module.exports = require('./dist/jest-preset.cjs').preset()
