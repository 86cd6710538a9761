in: [prose]
category: writing
learn: false
unless: [font]
sides:
  none:
    name: no-italics
    says: Never use italics
    advice: Remove the italics.
    swaps:
      '.(.*).': '\1'
    example: Read this.
  used:
    words: ['italics?( text)?']
    find:
      - regex: '(?<![\w*])\*[^\s*][^*\n]{0,200}(?<!\s)\*(?![\w*])|(?<![\w_])_[^\s_][^_\n]{0,200}(?<!\s)_(?![\w_])'
    example: Read *this*.
