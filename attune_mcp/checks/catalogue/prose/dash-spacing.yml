in: [text]
also_in: [comment]
category: writing
learn: false
stated: true
outranks: true
sides:
  closed:
    name: closed-em-dashes
    says: Set em dashes closed
    advice: Remove the spaces around the dash.
    swaps:
      ' — ': '—'
    words:
      - '(closed|unspaced) em[- ]?dash(es)?'
      - '(set )?em[- ]?dash(es)?,? (are |set |take |get )?(closed|unspaced|(without|with no|no) (surrounding )?spaces)'
    find:
      - regex: '(?<=\w)—(?=\w)'
    example: It works—mostly.
  spaced:
    name: spaced-em-dashes
    says: Put spaces around em dashes
    advice: Put a space on each side of the dash.
    swaps:
      '—': ' — '
    words:
      - 'spaced em[- ]?dash(es)?'
      - '(an? )?spaces? (around|(on )?(either|each) side of|before and after) (an |the )?em[- ]?dash(es)?'
      - '(em[- ]?)?dash(es)? (take|get|have|need) (an? )?spaces? on (each|either|both) sides?'
    find:
      - regex: '(?<=\w) — (?=\w)'
    example: It works — mostly.
