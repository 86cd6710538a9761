in: [python]
learn: false
sides:
  modules:
    name: no-from-import
    says: Never use from-imports
    advice: Import the module, and write module.name.
    words: ['import modules(?=,? (not|insteadof|never) (names|symbols|functions|classes))']
    example: import os
  names:
    words: ['from[- ]imports?', 'from (x|module|foo|\.\.\.|…) import (y|name|bar|\.\.\.|…)']
    find:
      - rule: {kind: import_from_statement, not: {regex: '^from (typing|collections\.abc|__future__) '}}
    example: from os import path
