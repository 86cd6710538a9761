in: [prose]
category: writing
learn: false
stated: true
outranks: true
heuristic: true
sides:
  present:
    words:
      - '(start )?(list items|bullets|bullet points)( start| begin)? with an? capital( letter)?'
      - 'capitali[sz]e the first (word|letter) of (each|every) (bullet|list item)'
    name: capitalised-bullets
    says: Start list items with a capital letter
    advice: Start it with a capital.
    example: '- Tea is hot'
  absent:
    find:
      - regex: '(?m)^[ \t]*+(?:[-*+]|\d+\.) (?!(?:npm|pnpm|git|pip|uv)\b)[a-z]+ '
    example: '- tea is hot'
