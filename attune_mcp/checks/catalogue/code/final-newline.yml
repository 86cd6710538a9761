in: [code]
learn: false
subject: 'files?|eof|final|trailing'
unless: [between, after, before, import, brace]
sides:
  present:
    name: final-newline
    says: End files with a newline
    advice: End the file with a newline.
    swaps:
      '(.)': '\1\n'
    words:
      - '(files? (ends? )?with )?(an? )?(single |trailing |final )*newline( at (the )?(end of (each |every |the |a )?files?|eof))?'
    example: |
      run();
    examples:
      python: |
        run()
      go: |
        func f() { run() }
      rust: |
        fn f() { run(); }
      java: |
        class A { void f() { run(); } }
  absent:
    find:
      - regex: '\S\Z'
        whole_files: true
    example: 'run();'
    examples:
      python: 'run()'
      go: 'func f() { run() }'
      rust: 'fn f() { run(); }'
      java: 'class A { void f() { run(); } }'
