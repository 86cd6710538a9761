in: [prose]
category: writing
learn: false
detect:
  all: markdown.bare_addresses
sides:
  none:
    name: no-bare-urls
    says: Never use bare URLs
    advice: Give the link some words.
    example: 'See [the guide](https://example.org).'
  used:
    words: ['(bare|raw|naked) (urls?|links?)']
    example: See https://example.org.
