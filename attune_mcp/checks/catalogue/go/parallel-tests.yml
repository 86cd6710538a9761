in: [go]
category: testing
learn: false
stated: true
has_examples: true
sides:
  present:
    words:
      - 't\.parallel(\(\))?( at the (top|start) of [\w ]+| in (every|each|all) [\w ]+)'
    name: parallel-tests
    says: Call t.Parallel() in every test
    advice: Call t.Parallel() first.
    example: 'func TestA(t *testing.T) { t.Parallel() }'
  absent:
    find:
      - rule:
          kind: function_declaration
          regex: '^func Test\w*\(t \*testing\.T\)'
          not: {regex: 't\.(Parallel|Setenv|Chdir)\('}
        at: name
    example: 'func TestA(t *testing.T) { run() }'
