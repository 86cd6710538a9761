in: [typescript]
unless:
  - 'const enums?'
  - 'numeric enums?'
  - 'enum (names?|values?|members?|cases?|variants?)'
  - database
  - postgres
  - prisma
  - java-style
  - '(string|heterogeneous|large|duplicate|new|generated|hardcoded?|raw) enums?'
  - 'enums? (for|in) (the )?(db|sql|schema|graphql)'
  - ordinal
exceptions:
  others:
    words: 'unions?|as const|const objects?'
sides:
  none:
    name: no-enum
    says: Never use enums
    advice: Use a union of literals or an `as const` object.
    example: type Tone = 'warm' | 'cool';
  used:
    words: ['enums?']
    find:
      - rule:
          kind: enum_declaration
          not:
            regex: '^const'
    example: enum Tone { Warm, Cool }
