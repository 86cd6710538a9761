in: [python]
learn: false
stated: true
outranks: true
sides:
  none:
    words:
      - 'compare (to|with|against) none (with|using) is'
      - 'is (not )?none(?=,? (not|never|over|insteadof) [=!]=)'
    name: is-none
    says: Never use == None
    advice: Use is None, or is not None.
    example: 'a is None'
  used:
    words:
      - '[=!]= ?none'
    find:
      - rule:
          kind: comparison_operator
          regex: '^[\w.]+(\(.*\))? [=!]= None$'
          not: {inside: {kind: argument_list}}
    example: 'a == None'
