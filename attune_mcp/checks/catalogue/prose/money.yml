in: [prose]
category: writing
learn: false
stated: true
has_examples: true
subject: 'money|sums|amounts|currency|dollars?|figures|revenue'
unless: ['\b(over|under|above|below|than|exceed\w*|budget|spend\w*|up to)\b']
sides:
  short:
    name: abbreviated-money
    says: Write money as $1.2M or $40K
    advice: Shorten it, as in $40K or $1.2M.
    words: ['[$£€]\d+(\.\d)?[km](,? (or|and) [$£€]\d+(\.\d)?[km])?']
    find:
      - regex: '[$£€]\d+(?:\.\d+)?[kKmM]\b'
    example: It costs $40K.
  full:
    name: money-in-full
    says: Write sums in full
    advice: Write the whole amount.
    words: ['(?<=sums )in full|(?<=amounts )in full', '[$£€]\d+000']
    find:
      - regex: '[$£€]\d{2,3},\d{3}(?:,\d{3})*\b(?!\.\d)|[$£€]\d,\d{3},\d{3}\b'
    example: It costs $40,000.
