in: [typescript]
category: naming
learn: false
stated: true
has_examples: true
sides:
  present:
    words:
      - '(name )?props (types?|interfaces?) (are )?(named |called )?<?(component(name)?)>?props'
    name: component-props-name
    says: Name props types <Component>Props
    advice: Name it after its component.
    example: 'type CardProps = {};'
  absent:
    find:
      - rule:
          kind: type_identifier
          regex: '^I?Props$'
          inside: {kind: 'interface_declaration, type_alias_declaration', field: name}
    example: 'type Props = {};'
