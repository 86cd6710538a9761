in: [commit]
category: workflow
subject: 'commits?|subject'
unless: ['\bbody\b']
exempt:
  an abbreviation's own:
    holding: '.*\b(Inc|Ltd|Corp|Co|etc)\.\s*$'
sides:
  none:
    name: no-commit-full-stop
    says: No trailing period in commit subjects
    swaps: {'(?s)(.*)\.([ \t]*\n?)': '\1\2'}
    advice: Remove the full stop.
    example: Close the file
  used:
    words: ['(trailing |final |ending )?(periods?|full stops?|dots?)( at the end)?']
    find:
      - regex: '\A\s*\S[^\n]*(?<![. ])(?<!\.\w)\.[ \t]*(?:\n|\Z)'
    example: Close the file.
