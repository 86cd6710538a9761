in: [typescript]
learn: false
stated: true
has_examples: true
detect:
  all: imports.only_types
sides:
  present:
    words:
      - '(?<=with )import type'
      - '(?<=use )import type( \{[^}]*\})?( for [\w -]{0,30})?'
      - '^import type for [\w -]{0,30}'
      - 'type-only imports'
    name: import-type
    says: Import types with import type
    advice: Use import type.
    swaps:
      '(?s)import (\{.*)': 'import type \1'
    example: |-
      import type { A } from 'a';
      let a: A;
  absent:
    example: |-
      import { A } from 'a';
      let a: A;
