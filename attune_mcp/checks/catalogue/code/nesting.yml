in: [code]
category: architecture
limit: true
detect:
  all: code.nesting
unless:
  - bullet
  - list
  - selector
  - css
  - folder
  - director
  - heading
  - json
  - jsx
  - describe
  - callback
sides:
  max:
    name: max-nesting
    says: Keep nesting under 2 levels
    advice: 'Return early, or move it into a function: it is over {value} levels deep.'
    words:
      - '(nest\w*|indentation)\b[^.;\d]{0,40}(\d+ ?(-|to|or) ?)?(?P<n>\d) (levels?|deep)'
      - '(?P<n>\d) levels? (of (nesting|indentation)|deep)'
      - 'nesting( depth)?:? (of |at |to |<=? ?)?(?P<n>\d)'
    example: 'if (a) { if (b) { run(); } }'
    examples:
      python: |-
        if a:
            if b:
                run()
      java: 'class A { void f() { if (a) { run(); } } }'
      go: 'func f() { if a { run() } }'
      rust: 'fn f() { if a { run(); } }'
  over:
    example: 'if (a) { if (b) { if (c) { run(); } } }'
    examples:
      python: |-
        if a:
            if b:
                if c:
                    run()
      java: 'class A { void f() { if (a) { if (b) { if (c) { run(); } } } } }'
      go: 'func f() { if a { if b { if c { run() } } } }'
      rust: 'fn f() { if a { if b { if c { run(); } } } }'
