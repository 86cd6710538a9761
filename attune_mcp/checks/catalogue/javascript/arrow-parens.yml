in: [js]
formatting: true
detect:
  all: javascript.arrow_parentheses
sides:
  always:
    name: arrow-parens
    says: Put parentheses around a single arrow parameter
    fixer: code.arrow_parentheses
    advice: Wrap the parameter in parentheses.
    words:
      - 'paren(s|theses) (around|for|on) (an? |the )?(single |lone )?arrow[- ](function )?(param|arg)\w*'
      - 'arrow[- ](function )?paren(s|theses)'
    example: run((a) => a);
  never:
    name: no-arrow-parens
    says: Omit parentheses around a single arrow parameter
    fixer: code.arrow_parentheses
    advice: Drop the parentheses.
    example: run(a => a);
