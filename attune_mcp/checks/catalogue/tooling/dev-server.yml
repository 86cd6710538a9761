in: [shell]
category: workflow
learn: false
stated: true
sides:
  none:
    name: no-dev-server
    says: Never start the dev server
    advice: Leave it to the person.
    example: 'npm test'
  used:
    words:
      - '(start|run|launch|restart)(ing)?( or (re)?start)? (the |a )?(dev|development) servers?( yourself)?'
    find:
      - regex: '(?m)^(?:(?:npm|pnpm|yarn|bun)(?: (?:--filter|-F|-C|-w|workspace) \S+)?(?: run)? dev)(?![\w:-])'
      - regex: '(?m)^(?:(?:npx )?next dev|(?:npx )?vite(?: dev)?$|\S+ manage\.py runserver|flask run|uvicorn .*--reload)(?![\w:-])'
    example: 'npm run dev'
