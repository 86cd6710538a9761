in: [prose]
category: writing
learn: false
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
      - 'bold(ing)?( text| words| phrases)?( for emphasis)? (mid-?(sentence|paragraph)|in the middle of (an? )?(sentence|paragraph)s?|(inside|within|in) (an? )?(sentence|paragraph)s?|in (running|body) text)'
    find:
      - regex: '(?<=[\w,] )\*\*[^\s*][^*\n]{0,300}\*\*'
    example: Read **this** now.
