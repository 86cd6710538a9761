in: [js]
category: ui
learn: false
has_examples: true
sides:
  none:
    name: no-index-keys
    says: Never use the array index as a key
    advice: Use a stable id.
    example: const a = <li key={id} />;
  used:
    words:
      - '(the |an? )?(array )?ind(ex|ices|exes)( of the \w+)? (as|for) (an? |the )?(react |list )?keys?( props?)?'
      - index keys
      - 'key=\{(i|index)\}'
    find:
      - grammar: tsx
        rule:
          kind: jsx_attribute
          regex: '^key=\{((i|idx|index)(\.toString\(\))?|`[\w-]*\$\{(i|idx|index)\}`)\}$'
          inside:
            kind: arrow_function, function_expression
            stopBy: end
            has: {field: parameters, regex: ', ?(i|idx|index)\b'}
    example: 'list.map((item, index) => <li key={index} />);'
