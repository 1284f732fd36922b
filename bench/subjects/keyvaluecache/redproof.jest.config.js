const { withRedproof } = require('redproof/jest')

module.exports = withRedproof(require('./jest.config.js'))
