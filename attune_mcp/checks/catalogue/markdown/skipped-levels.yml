in: [prose]
category: writing
learn: false
detect:
  all: markdown.skipped_levels
sides:
  none:
    name: no-skipped-heading-level
    says: Never use skipped heading levels
    advice: Use the next level down.
    example: |-
      # A

      ## B
  used:
    words: ['skip(ped|ping)? (an? )?(head(ing|er) )levels?']
    example: |-
      # A

      ### B
