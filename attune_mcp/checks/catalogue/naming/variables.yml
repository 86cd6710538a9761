in: [js, python, java, rust, csharp, kotlin, swift, dart, php, ruby]
category: naming
scan: true
subject: '(?<!environment )(?<!env )(?<!css )(?<!global )(variables?|vars|locals)'
unless:
  - '^files?:|\bname (the|each|a) file'
  - 'test (function|method|name)'
  - private
  - static
  - exported
  - '\bcss\b'
  - prefix
  - suffix
leaves:
  parameters: '\b(param|arg)'
exempt:
  a setting of unittest:
    holding: '(maxDiff|longMessage)$'
detect:
  all: naming.variables
sides:
  camel:
    alien_to: [python, rust, ruby]
    name: camel-case-variables
    says: Name variables in camelCase
    advice: Rename it in camelCase.
    tolerates: [lower]
    words: ['(lower ?)?camel[- _]?case']
    examples:
      js: let userName = load();
      python: userName = load()
      java: class A { void f() { int userName = 1; } }
      rust: fn f() { let userName = 1; }
  snake:
    alien_to: [javascript, typescript, java, csharp, kotlin, swift, dart]
    name: snake-case-variables
    says: Name variables in snake_case
    advice: Rename it in snake_case.
    tolerates: [lower]
    words: ['(lower[- _]?)?snake[- _]?case', 'lower_?case (with|and) underscores']
    examples:
      js: let user_name = load();
      python: user_name = load()
      java: class A { void f() { int user_name = 1; } }
      rust: fn f() { let user_name = 1; }
  lower:
    examples:
      js: let user = load();
      python: user = load()
      java: class A { void f() { int user = 1; } }
      rust: fn f() { let user = 1; }
