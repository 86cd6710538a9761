in: [js]
has_examples: true
outranks: true
unless:
  - callback
  - components
  - inline
  - anonymous
  - pure func
  - methods
  - lexical
  - 'return types?'
  - hints
  - annotat
  - jsdoc
  - docstring
detect:
  all: javascript.declarations
sides:
  function:
    name: function-declarations
    says: Define top-level functions with the function keyword
    advice: Use a function declaration.
    rare: true
    words:
      - '~?function (keyword|declarations?)'
      - 'function \w+\(\)(?=,? (over|insteadof|not) const)'
    example: function run() {}
  arrow:
    name: arrow-declarations
    says: Define top-level functions as const arrow functions
    advice: Assign an arrow function to a const.
    rare: true
    words:
      - 'const arrow functions?'
      - 'const \w+ = \(\) =>'
    example: const run = () => {};
