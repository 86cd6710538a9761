"""Just enough of English parts of speech to tell whether one word can take another's place."""

from attune_mcp.english.lexicon import PREPOSITIONS, word_set

PARTICLES = word_set("out back up down on off in into base")
# A sentence is built around each of these, so another word in its place needs another sentence.
STRUCTURE_WORDS = (PREPOSITIONS | PARTICLES) | word_set("""i me my we us our you your he she him her his they them their
    it its one everyone anyone someone the a an this that these those some any many much more less fewer few several lot
    lots and or but so yet if unless because since as while when however therefore thus hence also to with over through
    per via can could may might must shall should will would is are was were be do does not no""")
# The plain verbs that rules offer. Most are nouns as well, in another sense.
PLAIN_VERBS = word_set("""affect allow ask begin build buy call change check choose contact create cut end enter explore
    find finish fix get give help improve keep let make meet need open pick put run say see select send set show sign
    start stop take talk tap tell try turn use want write""")
IRREGULAR_PLURALS = word_set("people men women children staff")

# Each of the first can be the second in any sentence, whatever its part of speech.
INTERCHANGEABLE = {
    "use": ("utilize", "utilise", "make use of"),
    "start": ("commence", "initiate"),
    "begin": ("commence",),
    "while": ("whilst",),
    "among": ("amongst",),
    "on": ("upon",),
    "to": ("in order to", "so as to"),
    "before": ("prior to",),
    "after": ("subsequent to",),
    "about": ("approximately", "regarding", "with regard to", "in regard to", "with regards to"),
    "because": ("due to the fact that",),
    "if": ("in the event that",),
    "now": ("at this point in time",),
    "also": ("additionally", "furthermore", "moreover"),
    "for example": ("e.g.", "eg"),
    "that is": ("i.e.", "ie"),
    "as soon as possible": ("asap",),
}
# Where one of these is a verb, the plain one takes the same object: unlike "provide them with" and "give".
SAME_AS_VERBS = {
    "affect": ("impact",),
    "buy": ("purchase",),
    "change": ("modify", "alter"),
    "check": ("verify",),
    "click": ("click on",),
    "get": ("obtain", "receive"),
    "improve": ("enhance",),
    "select": ("click", "click on", "tap"),
    "send": ("transmit",),
    "show": ("display", "demonstrate"),
    "stop": ("terminate",),
    "use": ("leverage", "harness"),
}
