in: [code, script]
learn: false
outranks: true
sides:
  none:
    name: no-emoji-in-output
    says: Never use emoji in log output
    advice: Remove it.
    example: 'run();'
    examples:
      python: 'run()'
      go: 'func f() { run() }'
      rust: 'fn f() { run(); }'
      java: 'class A { void f() { run(); } }'
      script: run
  used:
    words:
      - 'emojis?( or [\w -]{1,25})? in (\w+ ?(/|or|and) ?)?((print|log(ging)?|console|cli|terminal|script)( output| statements| messages| lines| calls)|logs|prints|output messages)'
      - 'emojis? in (\w+ or )?(print statements or logs|log or \w+ output)'
    find:
      - regex: '(?m)^[^\n#/]{0,120}\b(?:[Pp]rint\w*|log\w*\.\w+|log(?= )|[Cc]onsole\.\w+|Log[A-Z]\w+|log_\w+|(?:info|warn|error)(?=!)|echo)\b[^\n]{0,200}?[\u2600-\u27bf\U0001f300-\U0001faff]'
    example: 'console.log("🚀");'
    examples:
      python: 'print("🚀")'
      go: 'func f() { fmt.Println("🚀") }'
      rust: 'fn f() { println!("🚀"); }'
      java: 'class A { void f() { out.println("🚀"); } }'
      script: echo 🚀
