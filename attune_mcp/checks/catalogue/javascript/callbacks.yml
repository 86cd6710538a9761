in: [js]
unless:
  - 'in (jsx|render)'
  - mocha
  - methods
  - 'arrow (syntax|function)s? for (simple|one|single)'
  - '=> '
  - 'components?'
  - top-level
  - inline (?!callbacks)
leaves:
  functions that are not callbacks: '^(?!.*(callback|anonymous|expression|declaration|keyword))'
exempt:
  a component that React is to know by its name:
    before: '\b(forwardRef|memo)(<[^()]*>)?\(\s*'
    holding: 'function [A-Z]'
detect:
  all: javascript.callbacks
sides:
  arrow:
    name: prefer-arrow-callback
    says: Write callbacks as arrow functions
    advice: Use an arrow function.
    words:
      - '(fat )?arrow[- ](functions?|callbacks?)'
      - arrows for callbacks
      - arrow syntax for callbacks
    example: items.map((item) => item.id);
  function:
    words: ['(anonymous )?function expressions?']
    example: items.map(function (item) { return item.id; });
