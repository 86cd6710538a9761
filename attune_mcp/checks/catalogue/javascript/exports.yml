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
exempt:
  what Nuxt and its like define:
    holding: 'export default define[A-Z]\w+\('
  the routes of React Router:
    path: '(^|/)app/(routes/|root\.)'
  the types of another's module:
    path: '\.d\.ts$'
  the handler of a worker:
    holding: 'export default \{\s*(async )?(fetch|scheduled)\('
  files that a tool reads by their default export:
    path: '\.(config|stories)\.\w+$'
  the files of an app router:
    path: '(^|/)app/(.*/)?(page|_?layout|loading|(global-)?error|not-found|template|default|sitemap|robots|manifest)\.[jt]sx?$'
  the files of a pages router:
    path: '^(src/)?pages/(.*/)?[a-z_\[][^/]*\.[jt]sx?$'
  a Vue component:
    held_in: 'vue'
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
