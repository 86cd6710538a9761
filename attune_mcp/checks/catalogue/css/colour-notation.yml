in: [css]
category: ui
learn: false
subject: 'colou?rs?'
unless: [lower, upper, short, hard, raw, variable, propert, token]
has_examples: true
sides:
  oklch:
    name: oklch-colours
    says: Write colours in oklch
    advice: Write it in oklch.
    words: ['oklch(\(\))?']
    find:
      - regex: '\boklch\('
    example: 'a { color: oklch(0.2 0 0) }'
  hsl:
    name: hsl-colours
    says: Write colours in hsl
    advice: Write it in hsl.
    words: ['hsla?(\(\))?']
    find:
      - regex: '\bhsla?\('
    example: 'a { color: hsl(0 0% 10%) }'
  rgb:
    name: rgb-colours
    says: Write colours in rgb
    advice: Write it in rgb.
    words: ['rgba?(\(\))?']
    find:
      - regex: '\brgba?\('
    example: 'a { color: rgb(0 0 0) }'
  hex:
    name: hex-colours
    says: Write colours in hex
    advice: Write it in hex.
    words: ['hex(adecimal)?']
    find:
      - regex: '#[0-9a-fA-F]{3,8}\b(?=[^{}\n]{0,200}(?:[;}]|\n))'
    example: 'a { color: #222 }'
