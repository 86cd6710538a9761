in: [js]
category: architecture
learn: false
stated: true
not_in_tests: true
detect:
  all: javascript.further_components
sides:
  one:
    name: one-component-per-file
    says: Keep one component per file
    advice: Move it to a file of its own.
    words: ['(only )?(one|1) (react )?component (per|to a|in each) file']
    example: function Card() { return <p />; }
  several:
    example: |-
      function Card() { return <p />; }
      function Row() { return <p />; }
