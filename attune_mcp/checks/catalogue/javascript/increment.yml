in: [js]
learn: false
sides:
  none:
    name: no-plusplus
    says: Never use the ++ and -- operators
    advice: Use += 1 or -= 1.
    example: count += 1;
  used:
    words: ['\+\+', '(unary )?increment (and decrement )?operators?']
    find:
      - rule: {kind: update_expression}
    example: count++;
