"""Dates and times of day, as prose writes them."""

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
MONTH_NAMES = "|".join([*(f"{name[:3]}(?:{name[3:]})?" for name in MONTHS), "Sept"])
_MONTH = rf"(?P<month>{MONTH_NAMES})\b"
_DAY = r"(?P<day>3[01]|[12]\d|0?[1-9])(?P<ordinal>st|nd|rd|th)?"
_NO_RANGE = r"(?![\w%]|[-–:.,/]\d)"
DATES = {
    "iso": r"(?<![\w/.=-])(?<!ersion )(?P<year>\d{4})-(?P<month>0[1-9]|1[0-2])-(?P<day>3[01]|[0-2]\d)(?![\w/-]|\.\w)",
    "day": rf"(?<![\w–:.-]){_DAY} (?:of )?{_MONTH}(?:,? (?P<year>\d{{4}})\b)?",
    "month": rf"(?<!\d )(?<![Ii]n )\b{_MONTH}\.? {_DAY}{_NO_RANGE}(?:, (?P<year>\d{{4}})\b)?",
    "slashes": r"(?<![\w/])(?:3[01]|[0-2]?\d)/(?:3[01]|[0-2]?\d)/(?:\d{4}|\d\d)(?![\w/])",
}
TIMES = {
    "closed": r"(?<![\w:.–-])(?P<hour>1[0-2]|0?[1-9])(?:[:.](?P<minute>[0-5]\d))?(?P<half>[ap])m\b",
    "spaced": r"(?i)(?<![\w:.–-])(?P<hour>1[0-2]|0?[1-9])(?::(?P<minute>[0-5]\d))? (?P<half>[ap])\.?m\b",
    "full": r"(?i)(?<![\w:.+-])(?<!(?-i:[A-Z])\w{3} )(?:1[3-9]|2[0-3]|0\d):[0-5]\d(?![\w:]| ?[ap]\.?m\b)",
}
