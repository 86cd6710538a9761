in: [text]
also_in: [comment]
category: writing
unfixed:
  a line that may be a command or a formula:
    before: '(?m:(^===|\s--?[a-z]\S*|=[A-Z]+\()[^\n]*)'
sides:
  straight:
    name: straight-quotes
    says: Use straight quotation marks
    fixer: prose.straight_quotes
    advice: Use straight quotes.
    words: ['(straight|ascii) (apostrophes and )?quot(es|ation marks)']
    find:
      - regex: '(?m)^(?:[^\n{]*+\{|\[[^\]\n]*+\]: |!!! ).*(?P<spared>)|(?<![\w=])"(?=\w)|(?<=[a-zI])''(?=[a-z]{1,2}\b)'
    example: She said "go".
  curly:
    name: curly-quotes
    says: Use curly quotation marks
    fixer: prose.curly_quotes
    advice: Use curly quotes.
    words: ['(curly|smart|typographic) quot(es|ation marks)']
    find:
      - regex: '“|(?<=\w)’(?=[a-z]{1,2}\b)'
    example: She said “go”.
