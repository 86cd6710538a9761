in: [dockerfile]
category: tooling
learn: false
detect:
  all: docker.recommended_packages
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
    example: RUN apt-get install a
