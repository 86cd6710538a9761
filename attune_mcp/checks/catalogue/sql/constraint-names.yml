in: [sql]
learn: false
detect:
  all: sql.unnamed_constraints
stated: true
sides:
  present:
    name: named-constraints
    says: Name every constraint
    advice: Give it a name with CONSTRAINT.
    words:
      - 'name (all |every |each )?(your )?constraints?( explicitly)?'
      - '(explicitly )?named constraints'
      - 'constraints( \w+){1,3} (explicit )?name[sd]'
    example: 'CREATE TABLE a (id int CONSTRAINT a_key PRIMARY KEY);'
  absent:
    example: 'CREATE TABLE a (id int PRIMARY KEY);'
