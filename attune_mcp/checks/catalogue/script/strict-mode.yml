in: [script]
learn: false
stated: true
any_genre: true
has_examples: true
sides:
  present:
    name: strict-mode
    says: Start scripts with set -euo pipefail
    advice: Add set -euo pipefail.
    words: ['set -e?euo pipefail( at the top)?', '(bash )strict mode']
    example: |-
      #!/bin/bash
      set -euo pipefail
  absent:
    find:
      - regex: '\A#!.*bash'
        as_typed: true
        unless: '(?s)\A(?=.*\bpipefail)(?=.*(?:set (?:-\w+ )*-\w*e|errexit))(?=.*(?:set (?:-\w+ )*-\w*u|nounset))'
    example: |-
      #!/bin/bash
      run
