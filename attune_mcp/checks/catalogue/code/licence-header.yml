in: [code]
learn: false
stated: true
any_genre: true
has_examples: true
subject: '(new )?(source )?files?'
sides:
  present:
    name: spdx-header
    says: Start every file with an SPDX identifier
    advice: Add the SPDX-License-Identifier comment.
    words: ['((starts?|begins?) with )?(an? |the )?spdx([- ]licen[sc]e)?[- ](identifier|header|line)s?']
    example: '// SPDX-License-Identifier: MIT'
    examples:
      python: '# SPDX-License-Identifier: MIT'
  absent:
    find:
      - regex: '\A(?!(?s:.{0,5000})SPDX-License-Identifier)\s*\S.*'
        whole_files: true
    example: '// Totals.'
    examples:
      python: '# Totals.'
