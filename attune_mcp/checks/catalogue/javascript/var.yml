in: [js]
scan: true
unless:
  - env(ironment)? var
  - css var
  - 'var\('
  - implicit(ly)? typ
  - type inference
  - '\bval\b'
  - '\bfinal\b'
  - '(css|env|shell|theme|template|tailwind|config|global|unused|local|instance) vars?\b'
  - '\bvars? (names?|files?)'
detect:
  all: javascript.var_declarations
sides:
  block:
    name: no-var
    says: Declare variables with const or let, never var
    advice: Use const, or let if it is reassigned.
    words: ['(const|~?let) ?(and|or|/|&) ?(const|~?let)']
    find:
      - rule: {kind: lexical_declaration}
    example: let total = 0;
  var:
    words: ['~?vars?']
    example: var total = 0;
