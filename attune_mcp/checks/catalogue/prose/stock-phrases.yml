in: [text]
own_words: true
also_in: [comment]
category: writing
is_a_word_list: true
sides:
  none:
    name: no-stock-phrases
    says: Never use stock AI phrases
    advice: Say the plain thing, or cut it.
    example: The study covers sleep.
  used:
    words:
      - '(stock|canned|cliched?|clichéd?) (ai |assistant )?(phrases|openers)'
      - '(ai|llm|chatgpt)[- ](slop|speak|isms|clich[eé]s|buzzwords|phrases|tells|sounding \w+)'
      - 'sound like (an? )?(ai|llm|chatgpt|chatbot)'
    find:
      - phrases:
          - 'delv(e|es|ed|ing)'
          - tapestry
          - testament to
          - great question
          - I hope this helps
          - 'as an AI(?=,| language| model| assistant)'
          - 'it([''’]s| is) (important|worth) (to note|noting)'
          - 'in today[''’]s (fast-paced|digital)'
          - 'ever-(evolving|changing)'
          - game-changer
          - let['’]s dive
          - 'you([''’]re| are) absolutely right'
          - 'navigat\w+ the complexit\w+'
          - in the realm of
          - 'unlock the (power|potential)'
          - I['’]d be happy to
          - couldn['’]t help but
          - certainly(?=!)
    example: Great question. Let us delve into this rich tapestry.
