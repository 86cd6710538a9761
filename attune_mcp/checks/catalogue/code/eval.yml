in: [js, python]
category: security
unless:
  - 'model\.eval'
  - 'eval (set|mode|harness|suite|data)'
  - 'literal_eval\b.*\bnot'
  - '\b(the|an|run|running) evals?\b(?! ?\(| function)'
  - '\.eval'
  - 'eval (?=[a-z]+s\b)(?!statements|calls|unless|as\b|is\b)'
detect:
  js: javascript.evals
sides:
  none:
    name: no-eval
    says: Never use eval
    advice: Parse the value, or look it up.
    example: value = table[key];
  used:
    words: ['~?eval(\(\))?']
    find:
      - in: [python]
        rule:
          kind: call
          has: {field: function, regex: '^(builtins\.)?eval$'}
        at: function
    example: value = eval(key);
