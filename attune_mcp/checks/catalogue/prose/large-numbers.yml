in: [prose]
category: writing
learn: false
stated: true
heuristic: true
has_examples: true
detect:
  all: numbers.large_numbers
exceptions:
  measures:
    words: 'dates?|times?|money|percent|units?|measure|tables?|ages?|currenc|versions?|running text|steps?|sentence|statistic'
sides:
  digits:
    name: digits-from-ten
    says: Use numerals for 10 and above
    advice: Write the number in digits.
    fixer: numbers.other_form
    words:
      - '(digits|numerals|figures) (for|from) (numbers )?(10( (and |or )?(above|over|up(wards?)?|on(wards)?|more|higher))?$|(over|above) 9)'
      - '(digits|numerals|figures) for (all|every) numbers?'
    example: We hired 12 people.
  words:
    name: spell-numbers-to-hundred
    says: Spell out numbers through 100
    advice: Write the number as a word.
    fixer: numbers.other_form
    words:
      - '(spell|write) out (whole )?numbers (through|up to|to|under|below|(zero|one) (through|to)) (one hundred|100)'
      - 'numbers (under|below|through|up to) (one hundred|100) (get|are) (spelled|spelt|written) out'
    example: We hired twelve people.
