in: [typescript]
category: ui
learn: false
sides:
  none:
    name: no-react-fc
    says: Never use React.FC
    advice: Type the props parameter instead.
    example: 'function Card(props: Props) {}'
  used:
    words: ['(type (\w+ ){1,2}(with|as) )?react\.(fc|functioncomponent)(<\w*>)?']
    find:
      - rule:
          kind: type_annotation
          regex: '^:\s*(React\.)?(FC|FunctionComponent)\b'
    example: 'const Card: React.FC<Props> = () => null;'
