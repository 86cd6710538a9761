in: [python]
exempt:
  a class of that name, from the file or from a library:
    file: '(?m)^(class |from (?!typing)\S+ import .*\b)(List|Dict|Set|Tuple)\b'
    holding: '[A-Z]'
sides:
  builtin:
    name: builtin-generics
    says: Use built-in generics such as list[int], not typing.List
    fixer: code.builtin_generics
    advice: Use the built-in type.
    words:
      - 'built-?in (collection )?generics?'
      - 'built-?in (collection )?types for (type )?(hint|annot)\w+'
      - 'pep[- ]?585'
      - '(list|dict|tuple|set)\[[\w, .]*\]'
      - '(native|lowercase|modern) (\w+ )?generics'
      - 'built-?in types (insteadof|over) typing'
    find:
      - rule: {kind: 'generic_type, subscript', regex: '^(list|dict|set|frozenset|tuple|type)\['}
    example: 'ids: list[int] = []'
  typing:
    words:
      - 'typing\.(list|dict|set|tuple)(\[[\w, .]*\])?'
      - 'typing (module )?(aliases|generics|equivalents)'
      - typing module types
    find:
      - rule: {kind: 'generic_type, subscript', regex: '^((typing|t)\.)?(List|Dict|Set|FrozenSet|Tuple|Type|Deque|DefaultDict)\['}
      - rule: {kind: type, regex: '^((typing|t)\.)?(List|Dict|Set|FrozenSet|Tuple|Type)$'}
    example: 'ids: List[int] = []'
