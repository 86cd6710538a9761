in: [prose]
category: writing
learn: false
stated: true
sides:
  inside:
    name: punctuation-inside-quotes
    says: Periods and commas go inside the quotation marks
    advice: Move it inside the closing mark.
    words: ['(periods?|commas?|punctuation)( and \w+)? (go(es)? |always go )?inside (the )?(closing )?quot(es?|ation marks?)']
    example: It says "go," and we go.
  outside:
    find:
      - regex: '(?<=[a-z])["”][,.](?=\s|$)'
    example: It says "go", and we go.
