in: [prose]
category: writing
learn: false
outranks: true
unless: [trailing]
sides:
  none:
    name: no-colons-in-headings
    says: Never use colons in headings
    advice: Keep one half of it.
    example: '# Write it down'
  used:
    words:
      - 'colons? in (the |an? )?(head(ing|er|line)s?|titles?|subheads?)( (or|and) (head(ing|er|line)s?|titles?|subheads?))?'
    find:
      - regex: '(?m)^#{1,6} [^\n:]{1,200}:(?= |$)'
    example: '# Notes: why they matter'
