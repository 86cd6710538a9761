in: [prose]
own_words: true
category: writing
stands_at: opening
learn: false
stated: true
exempt:
  an adverb:
    holding: 'So'
    after: ' (far|much|many|long|few|little)\b'
sides:
  none:
    name: no-sentence-opening-with-and
    says: Never start a sentence with a conjunction
    advice: Join it to the sentence before, or cut the word.
    example: We left, and it rained.
  used:
    words: ['(start|begin|open) (an? )?sentences? with (an? )?conjunctions?']
    find:
      - regex: '(?m)(?:^|(?<=[.!?] ))(?:And|But|Or|So)\b'
    example: We left. And it rained.
