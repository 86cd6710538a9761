in: [script]
learn: false
stated: true
any_genre: true
has_examples: true
sides:
  env:
    name: env-bash
    says: 'Start scripts with #!/usr/bin/env bash'
    advice: 'Start with #!/usr/bin/env bash.'
    swaps:
      .*bash: '#!/usr/bin/env bash'
    tolerates: [posix]
    words: ['(#!)?/usr/bin/env bash']
    find:
      - regex: '\A#! ?/usr/bin/env bash\b'
    example: |-
      #!/usr/bin/env bash
      run
  bash:
    name: bin-bash
    says: 'Start scripts with #!/bin/bash'
    advice: 'Start with #!/bin/bash.'
    swaps:
      .*bash: '#!/bin/bash'
    tolerates: [posix]
    words: ['(#!)?/bin/bash']
    find:
      - regex: '\A#! ?(?:/usr)?/bin/bash\b.*'
    example: |-
      #!/bin/bash
      run
  posix:
    name: posix-sh
    says: 'Start scripts with #!/bin/sh'
    advice: Write it for /bin/sh.
    words: ['(#!)?/bin/sh', 'posix (sh|shell)']
    find:
      - regex: '\A#! ?/(?:usr/bin/env |bin/)sh\b'
    example: |-
      #!/bin/sh
      run
