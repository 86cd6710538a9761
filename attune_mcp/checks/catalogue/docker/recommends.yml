in: [dockerfile]
category: tooling
learn: false
stated: true
has_examples: true
sides:
  present:
    name: no-install-recommends
    says: Always pass --no-install-recommends
    advice: Pass --no-install-recommends.
    words: [--no-install-recommends]
    example: RUN apt-get install --no-install-recommends a
  absent:
    find:
      - regex: '\bapt(?:-get)?(?: -\S+)* install\b(?!(?:[^\n&;]|\\\n){0,200}--no-install-recommends)'
    example: RUN apt-get install a
