in: [js, python, go, script]
learn: false
stated: true
has_examples: true
sides:
  none:
    name: no-home-paths
    says: Never hardcode paths under /Users or /home
    advice: Work it out from the home folder or the project.
    example: 'a = "b"'
  used:
    words:
      - 'hard-?cod(e|ed|ing) (absolute )?(paths (under|like) )?/(users|home)( or /(users|home))?( paths)?'
      - 'hard-?cod(e|ed|ing) absolute paths'
    find:
      - regex: '(?<=["''= ])/(?:Users|home)/\w[\w.-]*/'
    example: 'a = "/Users/b/c"'
