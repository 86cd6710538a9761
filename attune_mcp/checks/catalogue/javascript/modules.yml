in: [js]
category: architecture
scan: true
unless: ['\bsay\b']
exempt:
  a file whose ending settles it:
    path: '\.cjs$'
  an asset for a bundler:
    after: '\([''"][^''"]*\.(png|jpe?g|gif|webp|svg|[ot]tf|mp[34])[''"]'
sides:
  es:
    name: no-require
    says: Use ES modules, not require()
    advice: Use import.
    words:
      - esm
      - '(es|es6|es2015|ecmascript)[- ]?(modules?|imports?)'
      - import ?/ ?export
      - 'import (statements|syntax) (insteadof|over) ~?require'
    find:
      - rule:
          kind: import_statement
          not:
            has: {kind: import_require_clause}
    example: import fs from 'fs';
  commonjs:
    name: commonjs
    says: Use CommonJS require(), not import
    advice: Use require().
    rare: true
    words:
      - ~require
      - 'require\(\)?'
      - 'require (statements?|calls?|syntax|imports?)'
      - 'require$'
      - '(?<=import insteadof )require'
      - common ?js
      - cjs
      - 'module\.exports'
      - 'require (to (load|import)( modules)?|for (imports?|modules?|loading))'
    find:
      - rule:
          kind: call_expression
          has: {field: function, regex: '^require$'}
        at: function
        needs: [require]
      - rule: {kind: import_require_clause}
    example: const fs = require('fs');
