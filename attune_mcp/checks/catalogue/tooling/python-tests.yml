in: [python]
category: testing
scan: true
unless:
  - '^(always )?run '
  - 'unittest\.mock'
  - 'pytest[-.]\w+'
  - 'pytest (fixtures?|markers?|plugins?)'
  - 'pytest (or|and) unittest'
  - 'unittest (or|and) pytest'
sides:
  pytest:
    name: use-pytest
    says: Write Python tests with pytest
    advice: Write it as a plain pytest test.
    files: [pytest.ini, conftest.py]
    words: [pytest]
    find:
      - rule: {kind: 'import_statement, import_from_statement', regex: '^(import|from) pytest\b'}
    example: import pytest
  unittest:
    name: use-unittest
    says: Write Python tests with unittest
    advice: Write it as a unittest.TestCase.
    words: [unittest]
    find:
      - rule: {kind: 'import_statement, import_from_statement', regex: '(?s)^(import unittest($|[^.\w])|from unittest
            import .*TestCase)'}
    example: import unittest
