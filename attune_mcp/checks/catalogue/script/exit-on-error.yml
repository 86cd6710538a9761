in: [script]
learn: false
stated: true
any_genre: true
has_examples: true
sides:
  present:
    words:
      - 'set -eu(?! ?-?o)( at the top)?'
    name: set-eu
    says: Start scripts with set -eu
    advice: Add set -eu.
    example: |-
      #!/bin/sh
      set -eu
  absent:
    find:
      - regex: '\A#!.*sh\b'
        as_typed: true
        unless: '(?s)\A(?=.*(?:set (?:-\w+ )*-\w*e|errexit))(?=.*(?:set (?:-\w+ )*-\w*u|nounset))'
    example: |-
      #!/bin/sh
      run
