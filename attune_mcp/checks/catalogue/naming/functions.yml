in: [js, python, java, rust, csharp, kotlin, swift, dart, php, ruby]
category: naming
scan: true
subject: 'functions?|methods?'
unless:
  - '^files?:|\bname (the|each|a) file'
  - 'test (function|method|name)'
  - private
  - static
  - exported
  - '\bcss\b'
  - prefix
  - suffix
detect:
  all: naming.functions
sides:
  camel:
    alien_to: [python, rust, ruby, csharp]
    name: camel-case-functions
    says: Name functions in camelCase
    advice: Rename it in camelCase.
    tolerates: [lower]
    words: ['(lower ?)?camel[- _]?case']
    examples:
      js: function userName() {}
      python: 'def userName(): ...'
      java: class A { void userName() {} }
      rust: fn userName() {}
  snake:
    alien_to: [javascript, typescript, java, csharp, kotlin, swift, dart]
    name: snake-case-functions
    says: Name functions in snake_case
    advice: Rename it in snake_case.
    tolerates: [lower]
    words: ['(lower[- _]?)?snake[- _]?case', 'lower_?case (with|and) underscores']
    examples:
      js: function user_name() {}
      python: 'def user_name(): ...'
      java: class A { void user_name() {} }
      rust: fn user_name() {}
  pascal:
    alien_to: [javascript, typescript, python, java, rust, kotlin, swift, dart, php, ruby]
    name: pascal-case-functions
    says: Name functions in PascalCase
    advice: Rename it in PascalCase.
    words: ['pascal[- _]?case', 'upper ?camel[- _]?case', capwords]
    examples:
      python: 'def UserName(): ...'
      java: class A { void UserName() {} }
      rust: fn UserName() {}
  lower:
    examples:
      js: function user() {}
      python: 'def user(): ...'
      java: class A { void user() {} }
      rust: fn user() {}
