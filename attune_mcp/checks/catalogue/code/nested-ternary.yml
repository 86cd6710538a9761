in: [js, python, java]
detect:
  all: code.nested_ternaries
sides:
  none:
    name: no-nested-ternary
    says: Never nest ternaries
    advice: Use if/else or a lookup.
    example: 'size = big ? 2 : 1;'
    examples:
      python: size = 2 if big else 1
      java: 'class A { void f() { size = big ? 2 : 1; } }'
  used:
    words:
      - '(nest(ed|ing)?|chain(ed|ing)?) (of )?(ternar(y|ies)|conditional (expressions?|operators?))'
      - 'ternar(y|ies)( operators?| expressions?)? (nesting|be nested)'
      - 'ternar(y|ies)( operators?| expressions?)? (inside|within|in) (of )?(another|other|an?|each)( other)?( ternar\w+)?'
      - 'multi-level ternar\w+'
      - nested conditional operators
    example: 'size = big ? 3 : mid ? 2 : 1;'
    examples:
      python: size = 3 if big else 2 if mid else 1
      java: 'class A { void f() { size = big ? 3 : mid ? 2 : 1; } }'
