in: [script]
learn: false
subject: printf
exceptions:
  variables:
    title: plain text
    words: 'variable|expansion|escape'
    spares: '^[^$\\]*$'
any_genre: true
sides:
  none:
    name: printf-not-echo
    says: Use printf, not echo
    advice: Use printf.
    example: printf 'ok'
  used:
    words: [echo]
    find:
      - rule: {kind: command_name, regex: '^echo$'}
    example: echo ok
