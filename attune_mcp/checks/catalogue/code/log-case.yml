in: [go, js, python]
learn: false
stated: true
sides:
  present:
    words:
      - '(start )?log messages (are |should |must |be |begin |start |in )*(with (an? )?)?lower[- ]?case( letter)?'
    name: lowercase-log-messages
    says: Start log messages with a lowercase letter
    advice: Start it with a small letter.
    example: 'log.Print("done")'
  absent:
    find:
      - regex: '(?<![\w.])(?:s?log|logger|logging)\.\w{1,12}\(\s{0,40}f?["''][A-Z][a-z]+ '
    example: 'log.Print("Done now")'
