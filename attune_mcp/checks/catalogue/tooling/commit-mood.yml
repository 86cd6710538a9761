in: [commit]
category: workflow
scan: true
has_examples: true
subject: 'commits?|subject'
exempt:
  verbs that are their own past tense:
    holding: '(?i).*\b(set|split)$'
sides:
  imperative:
    name: imperative-commits
    says: Write commit subjects in the imperative mood
    advice: Start with a command, such as Add or Fix.
    words: ['imperative( mood)?']
    find:
      - regex: |
          (?ix)\A(\[[^\]\n]*\])?\W*([a-z]+-\d+\W+)?(\w+(\([^)\n]*\))?!?:[ ])?
          (add|fix|update|remove|change|improve|make|use|move|rename|bump|drop|allow|create|refactor
          |implement|support|delete|clean|replace|handle|prevent|introduce|extract|enable|disable|upgrade|simplify
          |scaffold|set|init|initiali[sz]e|configure|document|show|hide|send|return|ensure|avoid|validate|resolve|correct
          |migrate|optimi[sz]e|reduce|increase|switch|split|write|rewrite|restore|skip|stop|keep|pin|expose|include)\b
    example: Add the export
  past:
    name: past-tense-commits
    says: Write commit subjects in the past tense
    advice: Start with a past tense, such as Added or Fixed.
    words: [past tense]
    find:
      - regex: |
          (?ix)\A(\[[^\]\n]*\])?\W*([a-z]+-\d+\W+)?(\w+(\([^)\n]*\))?!?:[ ])?
          ((add|fix|updat|remov|chang|improv|mov|renam|bump|creat|refactor
          |implement|delet|clean|replac|handl|prevent|introduc|extract|enabl|disabl|allow|resolv)(e?s|ed|ing)
          |(?!embed|\w*eed\b|sh?r?ed\b|red\b|bed\b|wed\b)[a-z]+ed|made|wrote|rewrote|built)\b
    example: Added the export
