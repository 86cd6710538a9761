in: [code]
category: architecture
limit: true
detect:
  all: code.function_lengths
sides:
  max:
    name: max-function-length
    says: Keep functions under 3 lines
    advice: 'Split the function: it is over {value} lines.'
    words:
      - '(functions?|methods?)\b[^.;\d]{0,45}(\d+ ?(-|to|or) ?)?(?P<n>\d+) (lines|loc)'
      - '(?P<n>\d+) lines( of code)?( max\w*)? (per|in an?|for( each| an?)?) (function|method)s?'
    example: |-
      function f() {
      }
    examples:
      python: |-
        def f():
            a()
      go: |-
        func f() {
        }
      rust: |-
        fn f() {
        }
      java: |-
        class A { void f() {
        } }
  over:
    example: |-
      function f() {
        a();
        b();
      }
    examples:
      python: |-
        def f():
            a()
            b()
            c()
      go: "func f() {\n\ta()\n\tb()\n}"
      rust: |-
        fn f() {
          a();
          b();
        }
      java: |-
        class A { void f() {
          a();
          b();
        } }
