in: [python]
sides:
  pathlib:
    name: prefer-pathlib
    says: Use pathlib, not os.path
    advice: Use pathlib.Path.
    words: ['pathlib(\.path)?']
    find:
      - rule:
          kind: call
          has: {field: function, regex: '^(pathlib\.)?Path$'}
        at: function
    example: here = Path(name).parent
  os:
    words: ['os\.path(\.\w+)?']
    find:
      - rule:
          kind: call
          has:
            field: function
            any:
              - regex: '^os\.path\.(abspath|basename|dirname|exists|expanduser|join|samefile|splitext)$'
              - regex: '^os\.path\.(get[acm]time|getsize|isabs|isdir|isfile|islink)$'
              - regex: '^os\.(chmod|getcwdb?|listdir|makedirs|mkdir|readlink|stat|symlink)$'
              - regex: '^os\.(remove|rename|replace|rmdir|unlink)$'
        at: function
      - rule:
          kind: import_from_statement
          has: {field: module_name, regex: '^os\.path$'}
        at: module_name
    example: here = os.path.dirname(name)
