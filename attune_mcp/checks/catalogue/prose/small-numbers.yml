in: [prose]
category: writing
learn: false
stated: true
heuristic: true
detect:
  all: numbers.small_numbers
has_examples: true
exceptions:
  measures:
    words: 'dates?|times?|money|percent|units?|measure|tables?|ages?|currenc|versions?|running text|steps?|sentence|statistic'
  one:
    words: '^(one|1)$'
sides:
  words:
    name: spell-small-numbers
    says: Spell out numbers below 10
    advice: Write the number as a word.
    fixer: numbers.other_form
    words:
      - '(spell|write) out (the )?(numbers |numerals )?(from )?((one|1|zero) ?(to|through|-|–) ?(nine|9|10)|(below|under|less than|up to|smaller than) (10|nine|9))'
      - '(numbers )?((one|1) ?(to|through|-|–) ?(nine|9|10)|(below|under) 10),? (are |is )?(spelled out|spelt out|written out|in words|as words)'
      - 'words for (numbers )?((one|1) to (nine|9|10)|(below|under) 10)'
      - '(spell|write) out (whole )?numbers (through|up to|to|under|below|(zero|one) (through|to)) (one hundred|100)'
      - 'numbers (under|below|through|up to) (one hundred|100) (get|are) (spelled|spelt|written) out'
    example: We hired three people.
  digits:
    name: digits-for-numbers
    says: Use digits for numbers
    advice: Write the number in digits.
    fixer: numbers.other_form
    rare: true
    words:
      - '(digits|numerals|figures) for (all |every )?numbers?'
      - 'numbers (always )?as (digits|numerals|figures)'
    example: We hired 3 people.
