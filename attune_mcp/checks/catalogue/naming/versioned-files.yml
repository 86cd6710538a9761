in: [path]
category: naming
learn: false
stated: true
has_examples: true
sides:
  none:
    name: no-versioned-file-names
    says: Never name files with _v2 or _final
    advice: Change the file itself.
    example: 'a.py'
  used:
    words:
      - '(name|create) (\w+ )?files (with|(things )?like) _(v2|new|final|old|improved|fixed)\b.*'
      - 'files named (like )?\*?_(v2|new|final|old|improved|fixed)\b.*'
    find:
      - regex: '(?i)[_-](?:v2|new|final|old|improved|fixed|copy|enhanced|updated)\.\w+$'
    example: 'a_v2.py'
