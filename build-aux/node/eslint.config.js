const js = require('@eslint/js');

module.exports = [
  js.configs.recommended,
  {
    rules: {
      // TypeScript knows the browser's names, and checks this.
      'no-undef': 'off',
      eqeqeq: 'error',
      'no-shadow': 'error',
      'prefer-const': 'error',
      'max-len': ['error', 100],
      // Names and chat must stay text.
      'no-restricted-properties': ['error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property }))],
    },
  },
];
