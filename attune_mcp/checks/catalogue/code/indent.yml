in: [js, python, java, rust, css, csharp]
also_in: [go, kotlin, swift, dart, php, c, cpp]
formatting: true
scan: true
unless:
  - browser
  - navigation
  - '\bui\b'
  - 'new tabs?'
  - 'tab (order|key|bar|index)'
  - 'spaces? (after|before|around|between|inside|within)'
  - in (file ?)?names
  - trailing
  - continuation
  - hanging
  - '(mix|mixing) '
  - makefile
  - sections
  - panel
  - 'nested (list|bullet)'
  - white ?space
  - 'tabs (or|vs\.?|versus) spaces'
  - 'spaces (or|vs\.?|versus) tabs'
  - '\btabs (to|for) (?!indent)'
  - sentence
  - period
  - full stop
  - '^(?!.*(indent|space)).*\btabs (?!are not )\w+ (?!\w+$)'
detect:
  all: code.indents
sides:
  tabs:
    name: indent-tabs
    says: Indent with tabs
    fixer: indents.indents
    advice: Indent with a tab.
    words: ['(hard )?tabs', 'tab[- ](indent\w*|characters?)']
    example: "if (a) {\n\trun();\n}"
    examples:
      css: "a {\n\ttop: 0;\n}"
      python: "if a:\n\trun()"
      java: "class A {\n\tint a;\n}"
      rust: "fn f() {\n\trun();\n}"
  '2':
    name: indent-width
    says: Indent with 2 spaces
    fixer: indents.indents
    advice: Indent by 2 spaces.
    words:
      - '2[- ]?spaces?'
      - 'indent(ation)?( size| width)?( of| by| is|:)? 2'
      - '(tab ?(width|size)|indent_size) ?[:=]? ?2'
    example: |-
      if (a) {
        run();
      }
    examples:
      css: "a {\n  top: 0;\n}"
      python: |-
        if a:
          run()
      java: |-
        class A {
          int a;
        }
      rust: |-
        fn f() {
          run();
        }
  '3':
    name: indent-width
    says: Indent with 3 spaces
    fixer: indents.indents
    advice: Indent by 3 spaces.
    words: ['3[- ]?spaces?']
    example: |-
      if (a) {
         run();
      }
    examples:
      css: "a {\n   top: 0;\n}"
      python: |-
        if a:
           run()
      java: |-
        class A {
           int a;
        }
      rust: |-
        fn f() {
           run();
        }
  '4':
    name: indent-width
    says: Indent with 4 spaces
    fixer: indents.indents
    advice: Indent by 4 spaces.
    words:
      - '4[- ]?spaces?'
      - 'indent(ation)?( size| width)?( of| by| is|:)? 4'
      - '(tab ?(width|size)|indent_size) ?[:=]? ?4'
    example: |-
      if (a) {
          run();
      }
    examples:
      css: "a {\n    top: 0;\n}"
      python: |-
        if a:
            run()
      java: |-
        class A {
            int a;
        }
      rust: |-
        fn f() {
            run();
        }
  '8':
    name: indent-width
    says: Indent with 8 spaces
    fixer: indents.indents
    advice: Indent by 8 spaces.
    words: ['8[- ]?spaces?']
    example: |-
      if (a) {
              run();
      }
    examples:
      css: "a {\n        top: 0;\n}"
      python: |-
        if a:
                run()
      java: |-
        class A {
                int a;
        }
      rust: |-
        fn f() {
                run();
        }
  other:
    example: |-
      if (a) {
           run();
      }
    examples:
      css: "a {\n     top: 0;\n}"
      python: |-
        if a:
             run()
      java: |-
        class A {
             int a;
        }
      rust: |-
        fn f() {
             run();
        }
  spaces:
    means: '!tabs'
    words: ['spaces (for|to) indent\w*', 'indent(ation)? (with|using) spaces']
