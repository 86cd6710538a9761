in: [prose]
category: writing
learn: false
detect:
  all: prose.bold_in_sentences
outranks: true
sides:
  none:
    name: no-bold-in-sentences
    says: Never use bold mid-sentence
    advice: Remove the bold.
    fixer: prose.without_bold
    example: '**Note:** read this.'
  used:
    words:
      - 'bold(ing)?( random)?( text| words| phrases)?( for emphasis)? (mid[- ]?(sentence|paragraph)|in running text)'
      - 'bold(ing)?( random)?( text| words| phrases)?( for emphasis)? (in the middle of|inside|within|in) (an? )?(sentence|paragraph)s?'
      - 'bold(ing)? (scattered|sprinkled)( (through(out)?|in|over|across) \w+)?'
    example: Read **this** now.
