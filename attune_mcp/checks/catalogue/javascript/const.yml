in: [js]
unless:
  - as const
  - 'const (assertion|enum|object|map|constructor|widget|qualif|ref|correct|pointer|fn|generic|method|member|arrow|express)'
  - constexpr
  - '\bfinal\b'
  - 'const ?(and|or|/|&) ?~?let'
  - '~?let ?(and|or|/|&) ?const'
  - 'consts? (instead of|over) function'
  - '\blet (me|us|it|the|them)\b'
  - readonly
  - compile-time
  - 'widgets?'
  - upper
  - '\bcase\b'
  - _case
  - 'enums?'
  - 'consts? (for|to define) (function|component)'
leaves:
  a let that is reassigned: '\b(no|never)( use)? (~?var(,| or) )?~?let\b'
detect:
  all: javascript.constants javascript.needless_lets
exceptions:
  reassigned:
    words: 're-?assign|chang|mutat|mutab'
exempt:
  what the markup may assign:
    held_in: 'svelte|vue|html'
sides:
  const:
    name: prefer-const
    says: Use const for variables that are never reassigned
    fixer: code.constant
    advice: 'It is never reassigned: use const.'
    words: ['(?<!as )const']
    example: const limit = 5;
  let:
    words: [~let, 'let$']
    example: let limit = 5;
