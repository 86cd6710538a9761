in: [js, python, java, go, rust, csharp, php, ruby]
category: architecture
limit: true
unless: ['^(?!max).*object', query, url, type param, positional, keyword]
exempt:
  an error handler of Express, which is known by having four:
    holding: '[^(]*\(\s*_?err(or)?\b[^()]*\b_?next\b'
detect:
  all: code.parameter_counts
sides:
  max:
    name: max-parameters
    says: Give functions at most 2 parameters
    advice: 'Group the parameters: there are over {value}.'
    words:
      - '(most|than|max\w*|to|of) (\d+ ?(-|to|or) ?)?(?P<n>\d) (function )?(param(eter)?s|arg(ument)?s)'
      - '^(functions (take|have) )?(?P<n>\d) (param(eter)?s|arg(ument)?s)( per (function|method))? (at most|max\w*|or fewer|tops)$'
    example: function f(a, b) {}
    examples:
      python: 'def f(a, b): ...'
      go: func f(a, b int) {}
      rust: 'fn f(a: u8, b: u8) {}'
      java: class A { void f(int a, int b) {} }
  over:
    example: function f(a, b, c) {}
    examples:
      python: 'def f(a, b, c): ...'
      go: func f(a, b, c int) {}
      rust: 'fn f(a: u8, b: u8, c: u8) {}'
      java: class A { void f(int a, int b, int c) {} }
