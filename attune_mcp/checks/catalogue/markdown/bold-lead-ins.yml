in: [prose]
category: writing
learn: false
outranks: true
has_examples: true
exceptions:
  no-colon:
    title: those without a colon
    words: colon
    spares: '^(?!.*(:\*\*|\*\*:))'
    narrows: true
sides:
  none:
    name: no-bold-lead-ins
    says: Never use bold lead-ins
    advice: Start the line without the bold label.
    fixer: prose.without_bold
    example: '- Speed: it is quick.'
  used:
    words:
      - "bold(ed)?[- ](lead-?ins?|labels?|headers?(?= (in|on|at|for) )|openers?|prefix(es)?|first)( bullets)?\
        ( (in|on|at the start of|for) (each |every )?(bullets?( points?)?|lists?|list items|paragraphs))?"
      - '(bullets?( points?)?|list items?) (that (start|begin|open) |starting |beginning )?with (an? )?bold(ed)?( \w+)?'
      - '(start|begin|open|lead) (every |each )?(bullets?( points?)?|list items?) with (an? )?bold(ed)?( \w+)?'
      - '(making )?(bullet )?lists where (every|each) (item|bullet) (starts|begins|opens) with (an? )?bold(ed)?( \w+)?'
      - 'lists where (every|each) (item|bullet) (starts|begins|opens) with (an? )?bold(ed)?( \w+)?'
      - '(the )?label: \w+ bullets?( format| style| pattern)?'
    find:
      - regex: '(?m)(?:(?<=[-*+] )|(?<=\d\. ))\*\*[^\s*][^*\n]{0,80}\*\*(?=[:.]? ?[^\n]*\w)'
    example: '- **Speed:** it is quick.'
