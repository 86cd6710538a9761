in: [js]
category: testing
learn: false
sides:
  none:
    name: no-skipped-test
    says: Never commit skipped tests
    advice: Mend the test, or remove it.
    example: 'it(''runs'', run);'
  used:
    words:
      - '(it|test|describe)?\.skip(\(\))?'
      - 'skipped tests'
      - '(skip|disable) (failing )?tests$'
    find:
      - rule:
          kind: call_expression
          has: {field: function, regex: '^((it|test|(test\.)?describe)\.skip|xit|xdescribe)$'}
        at: function
    example: 'it.skip(''runs'', run);'
