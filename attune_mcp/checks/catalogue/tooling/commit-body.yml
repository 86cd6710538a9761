in: [commit]
category: workflow
learn: false
subject: 'commits?'
unless:
  - '\b(start|begin|end)'
  - '^(?!.*\binclude a body).*wrap'
  - '^(?!.*((one|single)( \w+)?[- ]line|include a body)).*\d\d'
  - '^(?!.*(needs|has|requires) a body).*blank'
  - bullet
  - '(one|1|single)[- ]line,? (\w+ ){0,2}subject|subjects?: (one|1)'
  - prose
  - '\b(in|of|from|to) (the |a )?(commit )?body'
  - why, not
  - sentence
  - 'line summary'
exceptions: {}
sides:
  present:
    name: commit-body
    says: Include a body in every commit
    advice: Add a body that says why.
    words:
      - 'an? (commit |message |short )?body(, separated from the subject by a blank line)?'
      - 'multi-?line commit( messages|s)'
      - '(?<=no )(commit )?body'
      - '(?<=no )commit bodies'
    find:
      - regex: '\A\s*\S.*\n\s*\n\s*(?![\w-]+-[Bb]y:)\S'
    example: |-
      Add the export

      It saves a step.
  absent:
    name: no-commit-body
    says: Write one-line commit messages
    advice: Keep only the subject.
    words:
      - '(one|1|single)( plain| short)?[- ]line(r|rs)?( commits?( messages?)?)?'
      - 'subject( line)? only'
      - '(an? )?(one|1|single) line(?= (under|of|max))'
    find:
      - regex: '\A\s*\S.*(?=(?:\s*\n[\w-]+-[Bb]y:.*)*\s*\Z)'
    example: Add the export
