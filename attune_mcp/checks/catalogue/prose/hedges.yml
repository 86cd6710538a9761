in: [text]
own_words: true
is_a_word_list: true
also_in: [comment]
category: writing
unless: [unnecessary, needless]
exempt:
  what is allowed:
    holding: 'may\s(be|have)'
    after: ' (up to|at most|no more|any|either|one or more|omitted|used|repeated)\b'
  a class of things:
    holding: '(?i)(sort|kind)\sof'
    before: '(?i:\b(what|which|any|each|every|one|some|no|this|that|an?|the|other|another|my|your|our|their)( (?!is|was|are)\w+){0,2} )'
  kindness:
    holding: 'kind\sof'
    after: ' (you|her|him|them)\b'
sides:
  none:
    name: no-hedges
    says: Never use hedging words
    advice: State it flatly, or say what you do not know.
    example: The cache failed.
  used:
    words: ['hedg(es?|ing)', weasel words]
    find:
      - phrases:
          - perhaps
          - maybe
          - possibly
          - probably
          - arguably
          - presumably
          - apparently
          - somewhat
          - seemingly
          - might
          - 'it (seems|appears(?! (in|on|at|as|under|after|before)\b)|could be argued)'
          - '(seems?|appears?) to'
          - 'I (think|believe|guess|suspect)'
          - '(may|could) (be|have|well)'
          - '(sort|kind) of'
          - 'to some (extent|degree)'
    example: Perhaps the cache failed.
