in: [js]
category: testing
scan: true
unless:
  - '^(?!.*\b(no|not|never)\b).*(jest|vitest|mocha) ?(or|and|/) ?(jest|vitest|mocha)'
  - 'jest[-.]\w+'
  - like
  - such as
  - 'e\.g'
sides:
  vitest:
    name: use-vitest
    says: Write JavaScript tests with Vitest
    advice: Use Vitest.
    files: ['package.json:vitest']
    words: [vitest]
    find:
      - rule:
          kind: import_statement
          has: {field: source, regex: '^.vitest\b'}
        at: source
    example: import { it } from 'vitest';
  jest:
    name: use-jest
    says: Write JavaScript tests with Jest
    advice: Use Jest.
    files: ['package.json:jest']
    words: [jest]
    find:
      - rule:
          kind: import_statement
          has: {field: source, regex: '^.(@jest/|jest.$)'}
        at: source
      - rule:
          kind: member_expression
          has: {field: object, regex: '^jest$'}
        at: object
    example: jest.mock('fs');
  mocha:
    name: use-mocha
    says: Write JavaScript tests with Mocha
    advice: Use Mocha.
    files: ['package.json:mocha']
    words: [mocha]
    find:
      - rule:
          kind: import_statement
          has: {field: source, regex: '^.mocha.$'}
        at: source
    example: import { it } from 'mocha';
