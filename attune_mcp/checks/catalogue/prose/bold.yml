in: [prose]
also_in: [comment]
category: writing
is_layout: true
unless: ['colou?rs?', 'claims?', 'fonts?', design]
detect:
  all: prose.bold
exceptions:
  labels:
    title: labels, and names of buttons and menus
    words: 'emphasis'
    spares: '(?i)\b(click|select|choose|tap|press|open|go to)( on| the)? \*\*|^\W*\*\*[^*]{1,40}(:\*\*|\*\*:)'
    narrows: true
sides:
  none:
    name: no-bold
    says: Never use bold text
    fixer: prose.without_bold
    advice: Remove the bold.
    example: Read this.
  used:
    words:
      - '(markdown )?bold(ing|face)?'
      - 'asterisks for bold'
      - 'bold in (the )?body( text| copy)?'
    find:
      - regex: '(?<!\w)__[^\s_][^_\n]{0,300} [^_\n]{0,300}__'
    example: Read **this**.
