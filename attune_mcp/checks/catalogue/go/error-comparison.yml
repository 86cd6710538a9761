in: [go]
learn: false
stated: true
has_examples: true
sides:
  present:
    words:
      - 'errors\.is(\(\))?( ?(or|and|/) ?errors\.as(\(\))?)?'
    name: errors-is
    says: Compare errors with errors.Is
    advice: Use errors.Is.
    example: 'func f() { if errors.Is(err, ErrA) {} }'
  absent:
    find:
      - rule:
          kind: binary_expression
          regex: '^err [=!]= (\w+\.)?[Ee]rr[A-Z]\w*$'
    example: 'func f() { if err == ErrA {} }'
