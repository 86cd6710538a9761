in: [prose]
category: writing
learn: false
detect:
  all: dates.ordinals
has_examples: true
sides:
  none:
    name: no-date-ordinals
    says: Never use ordinals in dates
    advice: Write the plain number.
    swaps:
      '(\d+)\w\w': '\1'
    example: Due 14 March.
  used:
    words:
      - 'ordinals?( suffix(es)?)?( (in|on|for) dates)'
      - '(th|st)(,| or|/) ?(th|st|nd|rd)((,| or|/) ?(nd|rd|th))*'
    example: Due 14th March.
