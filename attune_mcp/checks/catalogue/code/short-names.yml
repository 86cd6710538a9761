in: [js, python, go]
category: naming
learn: false
detect:
  all: naming.one_letter
exceptions:
  brief:
    title: loops and lambdas
    words: 'loop(?! (ind|count))|comprehension|lambda|callback|arrow|iterat|(short|small|tiny) scope'
    spares: '\bfor\b|\blambda\b|=>'
  counters:
    words: 'ind(ex|ices)|counter|^[ijkxyn]\b|^_$|coordinates'
has_examples: true
sides:
  none:
    name: no-one-letter-names
    says: Never use single-letter variable names
    advice: Give it a name that says what it holds.
    example: const total = 1;
    examples:
      python: total = 1
      go: "func f(w Writer) { total := 1 }"
  used:
    words:
      - '(single|one|1)[- ](letter|char(acter)?) (variable |var )?(names?|variables?|vars?|identifiers?)'
      - '(variables?( names?)?|names) (of|with) (one|1|a single) letter'
    example: const t = 1;
    examples:
      python: t = 1
      go: "func f() { t := 1 }"
