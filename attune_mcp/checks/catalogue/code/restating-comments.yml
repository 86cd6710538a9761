in: [code, script]
learn: false
stated: true
heuristic: true
has_examples: true
outranks: true
exceptions:
  reasons:
    words: '^if it must be$'
detect:
  all: restating.comments
sides:
  none:
    name: no-restating-comments
    says: Never write comments that restate the code
    advice: Remove it, or say why.
    words:
      - 'comments? (should |must |are to )?(only )?(explains?|says?|are for|tell) (the )?why,? (not|never|insteadof) (the )?what'
      - 'comment (on )?(the )?why,? (not|never) (the )?what'
      - 'comments (explaining|that explain) why,? not what'
      - 'comments (should )?(not|never) (restate|repeat|duplicate|narrate) (the |what )?[\w ]{0,40}'
    example: run();
    examples:
      python: run()
      go: func f() { run() }
      rust: fn f() { run(); }
      java: class A { void f() { run(); } }
      script: run
  used:
    words:
      - 'comments? (that |which )?(just |only |merely |simply )?(repeat|restat|narrat|echo|paraphras)\w*(?! (your|the) (edit|change))( [\w ]{0,40})?'
      - 'comments? (that |which )?(just |only |merely |simply )?(describ|explain|say|stat)\w* (the obvious|obvious code|what the (code|next line) (already )?(does|says|is doing))'
      - '(obvious|unnecessary|needless|redundant|narrating|narration|trivial|useless|self-evident) (code |inline )?comments'
    example: "// Save the user\nsaveUser();"
    examples:
      python: "# Save the user\nsave_user()"
      go: "func f() {\n// Save the user\nsaveUser()\n}"
      rust: "fn f() {\n// Save the user\nsave_user();\n}"
      java: "class A { void f() {\n// Save the user\nsaveUser();\n} }"
      script: "# Save the user\nsave_user"
