in: [python, java, rust, go, csharp, kotlin, swift, dart]
unless:
  - secret
  - password
  - sensitive
  - token
  - credential
  - media
  - stylesheet
  - '\bprint (?:(?:the|a|an|out|it|them)\b)'
  - fine print
purpose: 'logs?|logging|debug|debugging|output|messages|diagnostics'
exempt:
  how a build script speaks to Cargo:
    holding: 'println!\(\s*"cargo:'
  an example of Go, whose output is tested:
    path: '_test\.go$'
    file: '// Output:'
exceptions:
  output:
    words: '^(?!.*\blog).*\bdebug'
    genres: [script]
    narrows: true
  errors:
    title: error output
    words: '^(?!.*system\.err)(?!.*println!?(,| or| and| ?/) ?eprint).*(?<!e)println'
    holding: '^(eprint|System\.err|Console\.Error)'
    narrows: true
sides:
  none:
    name: no-print
    says: Never use print for output; use logging
    advice: Use the logger.
    example: log.info(total)
    examples:
      go: func f() { log.Print(total) }
      rust: fn f() { info!("done"); }
      java: class A { void f() { log.info(total); } }
  used:
    words:
      - ~print
      - 'print\(\)?'
      - 'print(ln)? (statements?|calls?|debugging|function|in|to (log|debug))'
      - 'print(ln)?(?= for )'
      - 'prints?$'
      - 'print(?= or pprint)'
      - println!?
      - 'system\.out(\.print\w*)?'
      - 'fmt\.print\w*'
    find:
      - in: [python]
        rule:
          kind: call
          has: {field: function, regex: '^print$'}
          not:
            has:
              field: arguments
              has:
                kind: keyword_argument
                regex: '^file\s*='
                not:
                  regex: '=\s*sys\.std'
        needs: [print]
        unless: '(?m)^from \S+ import .*\bprint\b'  # a library's own
      - in: [java]
        rule: {kind: method_invocation, regex: '^System\.(out|err)\.print'}
      - in: [rust]
        rule: {kind: macro_invocation, regex: '^e?print(ln)?!'}
      - in: [go]
        rule:
          kind: call_expression
          has: {field: function, regex: '^fmt\.Print(f|ln)?$'}
        at: function
      - in: [csharp]
        rule:
          kind: invocation_expression
          has: {field: function, regex: '^(System\.)?Console\.(Error\.)?Write(Line)?$'}
      - in: [kotlin, swift, dart]
        rule: {kind: call_expression, regex: '^print(ln)?\('}
    example: print(total)
    examples:
      go: func f() { fmt.Println(total) }
      rust: fn f() { println!("done"); }
      java: class A { void f() { System.out.println(total); } }
