in: [prose]
category: writing
learn: false
subject: 'fences?|fenced|code ?blocks?|snippets?'
stated: true
has_examples: true
detect:
  all: markdown.fences
unless: ['(natural|plain|same|user.s) language']
sides:
  present:
    name: fence-language
    says: Put a language tag on every code fence
    advice: Name the language after the opening fence.
    fixer: prose.fence_language
    words:
      - language-tagged
      - 'lang(uage)?( tags?| identifiers?| labels?| hints?| annotations?| names?)?'
      - syntax highlighting
      - '(tagged|labell?ed) (code )?(fences|blocks)'
    example: |-
      ```text
      ok
      ```
  absent:
    words: ['(untagged|unlabell?ed|bare) (fenced )?(code )?(fences|blocks)']
    example: |-
      ```
      ok
      ```
