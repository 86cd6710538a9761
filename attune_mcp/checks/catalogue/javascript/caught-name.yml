in: [js]
category: naming
learn: false
stated: true
has_examples: true
sides:
  present:
    words:
      - '(name|call) (the )?caught (errors?|exceptions?) error(,? not [\w ,]+)?'
    name: caught-error-name
    says: Name the caught error error
    advice: Call it error.
    example: 'try {} catch (error) {}'
  absent:
    find:
      - rule:
          kind: identifier
          regex: '^(e|err|ex)$'
          inside: {kind: catch_clause, field: parameter}
    example: 'try {} catch (e) {}'
