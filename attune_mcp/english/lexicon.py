"""The one lexicon: every closed class of words that the reader, headings and the prompt hook know."""


def word_set(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


def any_of(words: frozenset[str]) -> str:
    return f"(?:{'|'.join(sorted(words))})"


NEGATORS = word_set("""no not never avoid avoids avoiding omit omitting skip ban forbid disallow prohibit drop remove
    eliminate stop cut kill ditch hate dislike detest despise loathe zero nor neither discourage reject forget lose
    strip delete exclude""")
CONTRASTS = word_set("over without insteadof")
PLAIN_VERBS = word_set("""use uses using prefer prefers preferring favor favour always must should add write include put
    keep require requires enforce follow follows stick choose declare define provide specify terminate finish have has
    need needs want love employ utilize utilise leverage apply adopt give leave ensure annotate compare spell manage
    embrace maintain create make be allow introduce insert generate produce emit see suggest prioritize prioritise
    contain adhere implement enable enclose surround get gets take takes describe handle""")
# These are verbs only where a verb can stand: "do not format with %", but "no string format or f-strings".
NOUNS_TOO = word_set("""end indent wrap like name format commit import call document build run install set type cast log
    ship push pass catch output place start throw adding writing including putting leaving calling importing making
    inserting declaring defining committing giving ending creating introducing having seeing generating""")
VERBS = PLAIN_VERBS | NOUNS_TOO
PREPOSITIONS = word_set("""in for on from about at by into inside within around between before after of than under near
    across against""")
SUBORDINATORS = word_set("when whenever while if that which who because where so since to is are can will may until")
CONDITIONS = word_set("when whenever while if that which who where before after until why how")
FILLERS = word_set("""the a an any all ever to do please pls try you i we me just really also even of more explicit only
    it those these your my such still strictly absolutely consistently explicitly generally again""")
JOINERS = word_set(", / or and & +")
PERMISSIONS = word_set("can may fine ok okay free allowed allow")
PRONOUNS = word_set("it them this that these those so one")
GRAMMAR = NEGATORS | CONTRASTS | VERBS | FILLERS | JOINERS | PERMISSIONS | {":", "with", "using", "of"}
ORDERING_WORDS = NEGATORS | CONTRASTS | word_set("always please only must should use prefer keep is are")

NUMBERS = {
    "twenty-five": 25, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9,
    "ten": 10, "twelve": 12,
    "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "eighty": 80, "a hundred": 100,
}  # fmt: skip

# Before a banned thing, these only describe it. Any other word picks out some of its kind: "no module docstrings".
DESCRIBERS = word_set("""unnecessary needless redundant debug debugging leftover stray raw plain bare old legacy
    old-style damn stupid annoying silly fancy those typescript ts js python javascript commonjs unary silent silently
    manual blanket random ugly gross string markdown code inline native explicit proper actual real any-old literal
    hard-coded hardcoded direct dynamic dangerous loose typing mutable new type-unsafe unsafe an as""")
# With these, a sentence says how things are to be without giving an order: "headings go in sentence case".
STATING_WORDS = word_set("""each every go goes take takes start starts begin begins open opens opening look looks
    written spelled spelt give gives carry carries sets set run runs names named stay stays come comes pull tag say says
    pin send spell out up first final stage outbound external network exported public builtins built-ins built-in
    imported colours colors message subjects subject headings headlines subheads letter verb call calls element they
    their its wrap wrapped context declare declares fenced block blocks tags respect near top base bash need needs
    deserves identifier identifiers commits shebang hours messages function fit labels strings variables""")
# After a banned thing, these only finish its name or the sentence. Any other word says more: "no bullets nested ...".
TRAILERS = word_set("""anywhere ever please whatsoever entirely altogether either too again anymore period thanks etc
    everywhere throughout completely directly lying left behind statement statements call calls keyword keywords type
    types syntax operator operators block blocks clause clauses loop loops chain chains character characters mark marks
    sign signs symbol symbols text words word phrases phrasing formatting format comment comments line lines trailer
    trailers footer footers attribution function functions style styles usage use values value units unit prop props
    attribute attributes argument arguments args parameter parameters params expression expressions declaration
    declarations assertions casts imports exports stuff thing things classes class install directive directives handlers
    language strings string spelling indentation indents literals tag tags rules sections section construction
    constructions openers here remains made move dialogs debugging output tests files annotation annotations no like
    such over insteadof not""")
# Before a thing that could be required, these say what it is to be like.
MANNERS = word_set("brief short concise terse minimal succinct compact lowercase one-line single-line")
# In a phrase after a wish, these confine it to some cases: "docstrings for complex functions".
SELECTORS = word_set("""private public internal exported simple short small long large obvious trivial non-trivial
    complex new many some certain nested helper generated shared optional last unchanged untouched existing
    utilities utils helpers global system-wide frontend backend mobile async identifiers""")

# A change to one of these corrects a fact, and shows no taste.
FACT_WORDS = frozenset(NUMBERS) | word_set("""eleven hundred thousand million monday tuesday wednesday
    thursday friday saturday sunday january february march april june july august september october november december
    today tomorrow yesterday morning afternoon evening he she his her him hers
    zwei drei vier fünf sechs sieben acht neun zehn heute morgen gestern deux trois quatre cinq sept huit neuf dix
    demain dos tres cuatro cinco seis siete ocho nueve diez hoy mañana ayer montag dienstag mittwoch donnerstag
    freitag samstag sonntag lundi mardi mercredi jeudi vendredi samedi dimanche lunes martes miércoles jueves viernes
    sábado domingo""")

# One of these in a list shows it to be a list of words, though it has no quotation marks.
BUZZWORDS = word_set("""delve tapestry testament realm landscape leverage utilize utilise synergy synergies seamless
    seamlessly robust streamline empower unlock elevate foster holistic paradigm game-changer cutting-edge very really
    just simply basically actually obviously literally truly whilst amongst moreover furthermore additionally e.g. i.e.
    etc. eg ie approximately unleash supercharge revolutionary effortless importantly interestingly notably crucial
    whitelist blacklist pivotal comprehensive impactful learnings ideate deep-dive bandwidth asap
    fyi""")
# A ban on one of these means the plain function, unless it is written with a dot.
ALSO_METHODS = word_set("""test exec open input filter map type format compile fetch exit init dict list set sum min max
    all any round range id hash next setattr getattr cast new make object array glob warn isnan isfinite parseint
    parsefloat settimeout""")
# These are no English words, so they need no brackets or code marks to be read as calls.
FUNCTIONS = word_set("""malloc calloc realloc alloca strcpy strcat strtok sprintf vsprintf scanf atoi setjmp longjmp
    pprint getattr setattr hasattr iterrows itertuples utcnow var_dump print_r shell_exec""")
# These are read as calls only in a list with another function.
FUNCTIONS_TOO = word_set("free gets exec expect puts die dd dump exit input confirm prompt compile")
# Unrelated types have a method of each of these names. Since a check knows no types, a ban on one only warns.
SHARED_METHODS = word_set("append push pop add get set copy json dict update insert remove apply join load save run")
# In code marks these are code, whichever language the rule is for.
KEYWORDS = word_set("""switch goto lambda class assert null undefined this delete continue with while nonlocal
    instanceof isinstance hasattr getattr setattr exec""")

# Programs whose name, in code marks, opens a command.
PROGRAMS = word_set("""git gh rm mv sudo chmod chown curl wget ssh scp grep find sed awk cat rg ripgrep fd eza bat trash
    less nano vim vi ack ag ls black flake8 isort pylint conda pipenv virtualenv nvm kill pkill killall docker podman
    docker-compose kubectl helm terraform npm npx pnpm yarn bun pip pip3 python python3 brew apt apt-get make cargo go
    dotnet aws gcloud az psql prisma vercel mvn gradle rails rake bundle pytest which
    dbt pod egrep gofmt gofumpt goimports rustfmt""")
BRANCHES = word_set("main master develop dev trunk production prod staging release")


# A heading made only of these sorts rules by topic, and changes none of them.
TOPIC_WORDS = word_set("""general global personal my our the a an and & of for on in how i we work like to about me core
    key main basic common other misc miscellaneous additional important critical hard mandatory strict must dos do do's
    style styles conventions convention guidelines guideline guide preferences preference principles standards practices
    best rules rule instructions defaults notes tips patterns habits policy policies requirements checklist code coding
    programming development dev engineering software project repo repository workflow process quality formatting format
    syntax naming names structure organization organisation architecture design usage language languages specific tools
    tooling tool environment setup dependencies dependency package packages management libraries imports exports modules
    types typing type safety hints functions classes variables strings error errors handling exceptions logging security
    performance linting stack tech commands assistant ai agent agents claude gemini codex copilot cursor md behavior
    behaviour taste memory user quick summary frontend backend follow following these please agentic directive
    directives cli checks overview reference approach philosophy expectations constraints boundaries absolute essential
    fundamental technical modern preferred lint linters formatter idioms conduct etiquette operating working when with
    use using all every file files system mostly generally shape talking entries gripes quirks niceties manners taste
    node script scripts images house team personal stuff things small little nitpicks nits hygiene basics essentials
    tidbits extras more else everything anything everywhere always any shared universal overall day daily everyday prefs
    pref opinions choices want care matter matters that which you your want expect keep mind remember know should write
    do it is are them async asynchronous concurrency promises control flow logic data state hooks components component
    props styling accessibility a11y layout whitespace indentation spacing lines length size sizes limits complexity
    readability clean cleanliness constants objects arrays collections loops conditionals operators annotations
    signatures queries query database databases db schema schemas containers infra infrastructure devops ops build
    builds ci cd deploy deployment terminal command line scripting debugging debug secrets configuration config
    structure idiomatic web side server client front back end front-end back-end full platform services service api apis
    ui apps app etc reviews review changes editing edits hands off guardrails ground non-negotiables non negotiables
    negotiable or just also finally last lastly gotchas pitfalls reminders requests asks values commandments laws golden
    cardinal top priority priorities highest required recommended extra further various random assorted odds ends bits
    pieces boring usual obvious shipping ship done workflows routine rituals discipline craft craftsmanship
    maintainability consistency correctness reliability simplicity documenting refactoring modularity interaction
    collaboration together process processes list deps guidance guidances technology technologies choices vibe mindset
    personality attitude relationship simplicity efficiency considerations reminders lessons learned definitions
    declarations immutability observability validation versioning maintenance strategy verification
    planning thinking problem solving autonomy toolkit toolchain runtime runtimes frameworks framework
    idiom semantics modelling modeling analysis analytics charts plots plotting visualisation visualization""")
# These sort too, but in a sentence they may pick out some cases.
HEADING_WORDS = TOPIC_WORDS | word_set("""input directory order ordering null structures philosophy separation
    concerns abstractions reuse function editor implementation gates scope solid dry kiss yagni return settings secure
    third party plain inclusive accessible clear simple natural active passive parallel regional good level marks
    special characters symbols characteristics exception import static backward compatibility functional definition
    effects gender neutral bias free figurative compound reading british american em oxford emoji exclamation""")
# Beside a name in a heading, these add nothing to it.
SORTING_WORDS = word_set("""style rules conventions guidelines preferences standards design code coding my guide
    patterns instructions""")
# A heading with one of these may confine its lines to one part of the work, or show them to be no rules.
LIMITING_WORDS = word_set("""example examples bad wrong mistake mistakes legacy old deprecated before after exception
    allowed optional mode only unless except later ideas todo template prompt persona sample samples sdk module package
    plugin worker site page pages dashboard admin native mobile folder directory library generated vendor maybe
    sometimes ignore ignored enforce enforced follow dropped myths reject rejected abandoned gave break script scripts
    handlers jobs migrations stories storybook emergency procedure procedures recovery troubleshooting accidentally""")
# Under a heading with one of these, a bare name may be a thing that is disliked.
COMPLAINTS = word_set("""annoy annoys annoyed annoying cringe crazy mad nuts wall wince scream peeves ick icks sins
    crimes shame horrors""")
# Beside another word in a heading, each of these names one part of a system.
PART_WORDS = word_set(
    "server client side service services api apis ui app apps web hooks images terminal backend frontend"
)
# What a heading says is the place of the rules under it, in the words that a sentence would use.
HEADING_PLACES = {
    "in commits": word_set("git github commit commits committing version control messages branches branching vcs"),
    "in tests": word_set("tests test testing unit specs"),
    "in comments": word_set("comments commenting docstrings"),
    "in prose": word_set(
        "writing prose tone voice communication communicating responses response answers output punctuation spelling "
        "grammar words wording word vocabulary phrases phrasing numbers dates times figures money currency units "
        "capitalisation capitalization abbreviations acronyms markdown text copy english sentences paragraphs "
        "documents document content comms editorial wordings explanations answering tics giveaways tells slop instant "
        "headings lists links choice jargon mechanics messages drafting written sound humans people readers "
        "diction terminology typography phrasings clarity brevity rhythm register emphasis quotations story "
        "brand explaining sentence paragraph conciseness concision formality directness warmth humor humour pacing "
        "specificity precision coherence signposting flow cadence variety contractions tense tenses pronouns verbs "
        "adjectives adverbs nouns intensifiers qualifiers hedging transitions commas apostrophes colons hyphens "
        "hyphenation dashes ellipses parentheses quotation italics bold percentages numerals measurement measurements "
        "reader audience idioms cliches clichés metaphors filler fluff buzzwords verbosity wordiness inclusivity"
    ),
}
# These say how work is to be, or why, and pick out no part of it.
_GENERAL_TALK = word_set("""concise brief short direct terse succinct clear simple lead answer result explain explains
    explaining describe what why how does means meaning focus focused preamble padding fluff verbosity repetition praise
    obvious descriptive meaningful readable instead rather rule throughout called followed own then included i'm i'll
    it's you're something every each per piece max maximum most tops""")
KNOWN_WORDS = _GENERAL_TALK.union(
    GRAMMAR | PREPOSITIONS | SUBORDINATORS | PRONOUNS | DESCRIBERS | TRAILERS | STATING_WORDS | TOPIC_WORDS,
    *HEADING_PLACES.values(),
)

# What shows a prompt to state a lasting preference.
LASTING = (
    r"\b(?:from now on|going forward|in (?:the )?future,|as a rule|every time you|i keep telling you)",
    r"\bi(?: always| really| generally|'d)? (?:prefer|hate|dislike|never want|don'?t (?:ever|like))\b",
    r"\bwe (?:only |always )?use \S+(?: \w+)?,? not \S|\bwe (?:don'?t|never) use \S",
    r"今後|これからは|常に|絶対に|以后|从现在|总是|永远不要|一律|앞으로|항상|절대",
    r"\b(?:всегда|никогда не|впредь|отныне|a partir de ahora|désormais|ab jetzt|ab sofort)\b|دائم|من الآن",
)
ORDER_OPENERS = word_set("please we but and ugh ok okay no also so")
LASTING_ORDER = r"(?:always|never(?! mind| seen| heard| been| knew| thought)|don'?t ever|stop \w+ing|remember to) \w"
