in: [code, css, script]
learn: false
detect:
  all: layout.trailing_whitespace
exceptions:
  markdown:
    words: 'line breaks?'
sides:
  none:
    name: no-trailing-whitespace
    says: Leave no trailing whitespace
    advice: Remove it.
    swaps:
      '\s+': ''
    example: 'run();'
    examples:
      python: 'run()'
      go: 'func f() { run() }'
      rust: 'fn f() { run(); }'
      java: 'class A { void f() { run(); } }'
      css: 'a { top: 0 }'
      script: run
  used:
    words: ['trailing (white ?)?spaces?']
    example: 'run(); '
    examples:
      python: 'run() '
      go: 'func f() { run() } '
      rust: 'fn f() { run(); } '
      java: 'class A { void f() { run(); } } '
      css: 'a { top: 0 } '
      script: 'run '
