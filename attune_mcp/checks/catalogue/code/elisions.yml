in: [comment]
learn: false
has_examples: true
sides:
  none:
    name: no-elided-code
    says: Never use placeholder comments
    advice: Write the code out.
    example: '# It must stay sorted'
  used:
    words:
      - 'placeholder comments( like .*)?'
      - '(// ?|# ?)(\.\.\. ?)?(the )?(rest of|existing code|remaining)[\w .]*'
      - 'placeholder code'
      - 'truncate (the )?code'
    find:
      - regex: |
          (?ix)(?://|\#|/\*)[ ]?(?:\.\.\.|…)?[ ]?\(?
          (?:rest[ ]of[ ](?:the[ ]|your[ ])?(?:code|file|function|implementation|logic|class|component|method|config\w*)
             (?=[ ]?\.\.\.|[ ](?:goes[ ]|stays[ ]|remains[ ])?(?:here|unchanged|the[ ]same)|[.) ]*(?:\n|\Z))
            |(?:existing|remaining|other)[ ](?:code|methods|imports|fields|props|routes)
             (?=[ ]?\.\.\.|[ ]here|[ ]unchanged|\)|\n)
            |same[ ]as[ ]before\)?[ ]*(?:\n|\Z)|[\w ]{0,40}omitted[ ]for[ ]brevity
            |in[ ]a[ ]real[ ](?:implementation|app\w*),
            |(?:your[ ])?(?:code|implementation|logic)[ ]goes[ ]here|your[ ](?:code|implementation|logic)[ ]here)
    example: '# ... rest of the code'
