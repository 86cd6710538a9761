in: [typescript]
scan: true
unless:
  - named type alias
  - '\b(props?|state|explicit|typed|pure) interfaces'
  - 'unions?'
  - 'intersections?'
  - 'tuples?'
  - mapped
  - primitives
  - implementation
  - concrete
  - abstract
  - segregation
  - dependenc
  - inject
  - '\b(small|specific|clear|narrow|user|fluent|command-line) interfaces?'
  - '\b(public|consistent|empty|generic|common|large|fat) interfaces?'
  - 'interface names?|^name |(pascal|camel).?case'
  - prefix
  - 'interfaces? (and|or|/) ?~?types?'
  - '~?types? (and|or|/) ?interfaces?'
  - interfaces/types
  - proper
  - based on
  - inheritance
  - classes
  - between
  - mock
  - 'contracts? '
  - import
  - '^(?!.*(interface.*\btypes?\b|\btypes?\b.*interface|alias|object|shapes?|props|typescript|\bts\b|data (structures?|models?)|for
    defin|to define|everything|(no|avoid|use|using|prefer|always|never) (interfaces?|~type)$))'
  - 'interfaces? (small|simple|focused|minimal|narrow|in a|from|with)'
  - consumer
  - 'interfaces? (at|near|close)'
  - complex
exceptions:
  extending:
    title: those that extend
    words: 'extend'
    spares: '\bextends\b'
  props:
    title: other shapes than props
    words: '^(?!.*(shapes?|objects?|everything)).*\bprops\b'
    spares: '^(?!.*Props)'
    narrows: true
  objects:
    words: 'object shapes|unions?$'
exempt:
  an interface that merges with a global one:
    holding: 'interface (ImportMeta(Env)?|Window|ProcessEnv)\b'
sides:
  interface:
    name: prefer-interface
    says: Use interface, not type, for object shapes
    advice: Declare it as an interface.
    words: ['interfaces?']
    find:
      - rule:
          kind: interface_declaration
          not:
            inside: {kind: ambient_declaration, stopBy: end}
    example: 'interface User { id: string }'
  type:
    name: prefer-type-alias
    says: Use type aliases, not interfaces
    fixer: code.as_type_alias
    advice: Declare it with type.
    words: ['~type( alias(es)?)?', 'type alias(es)?', 'type(?= for object)']
    find:
      - rule:
          kind: type_alias_declaration
          has:
            field: value
            kind: object_type
            not:
              has:
                kind: index_signature
                has: {kind: mapped_type_clause}
    example: 'type User = { id: string };'
