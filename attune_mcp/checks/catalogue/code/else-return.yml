in: [js, python, java, go, rust]
unless:
  - guard let
  - 'if[-/ ]else (chains?|ladders?)'
  - switch
  - for[-/ ]else
  - '\b(something|anything|everything|nothing|anyone|someone|nobody|anywhere|somewhere|or|what) else'
detect:
  all: code.else_after_return
exceptions:
  after-return:
    words: return
sides:
  early:
    name: no-else-return
    says: Never put else after return
    advice: 'Drop the else: the branch above returns.'
    words: ['if-return( pattern)?']
    example: function f() { if (a) { return 1; } return 2; }
    examples:
      python: |-
        def f():
            if a:
                return 1
            return 2
      go: func f() { if a { return 1 }; return 2 }
      rust: fn f() { if a { return 1; } 2 }
      java: class A { void f() { if (a) { return 1; } return 2; } }
  else:
    words:
      - 'else( \w+)? (when|if) [\w ]{1,25}returns?'
      - 'else-after-return'
      - '(unnecessary |redundant |needless )?else( \w+)? (after|following) (an? )?(early )?return\w*'
      - '(unnecessary|redundant|needless) else'
      - 'else (statements|blocks|branches|clauses)'
      - 'else-return'
      - 'else$'
      - 'else( \w+)? (after|following) an? (if|branch|block) (that|which) returns'
    example: function f() { if (a) { return 1; } else { return 2; } }
    examples:
      python: |-
        def f():
            if a:
                return 1
            else:
                return 2
      go: func f() { if a { return 1 } else { return 2 } }
      rust: fn f() { if a { return 1; } else { return 2; } }
      java: class A { void f() { if (a) { return 1; } else { return 2; } } }
