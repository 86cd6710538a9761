in: [js]
category: architecture
scan: true
unless:
  - '\bnamed (and|or) default'
  - 'named exports? (and|or) default'
  - barrel
  - re-export
  - anonymous
detect:
  all: javascript.exports
sides:
  named:
    name: no-default-export
    says: Use named exports, not default exports
    advice: Export it by name.
    words: ['named (function )?exports?', 'export (\w+ )?by name']
    example: export function run() {}
  default:
    words: ['default[- ]export(s|ing)?', 'exports? defaults?']
    example: export default function run() {}
