in: [script]
learn: false
has_examples: true
outranks: true
sides:
  present:
    name: double-brackets
    says: 'Use [[ ]] for conditions'
    advice: 'Use [[ ]].'
    swaps:
      '\[ ((?:! )?-[defnrswxz] "[^"]*") \]': '[[ \1 ]]'
    words:
      - '\[\[( (ellipses|\.\.\.))? ?\]\]( for (tests?|conditions?|conditionals)( in bash)?)?'
      - '\[\[(?=,? (not|over|insteadof))'
      - 'double (square )?brackets'
    example: '[[ -f a ]]'
  absent:
    find:
      - rule: {kind: test_command, regex: '^\[\s'}
        unless: '\A#!(?!.*\b(?:ba|z|k)sh\b)|shell=(?:d?a)?sh\b'
    example: '[ -f a ]'
