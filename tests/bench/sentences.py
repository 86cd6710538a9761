"""Made-up but plausible rules and tasks, in any number."""

import random

VERBS = (
    "Validate Log Cache Document Version Encrypt Paginate Retry Review Benchmark Isolate Name Batch Compress Audit "
    "Monitor Translate Archive Sign Throttle"
)
THINGS = """invoices sessions uploads webhooks migrations thumbnails receipts tokens exports imports reports queries
dashboards notifications subscriptions refunds comments avatars permissions schedules feeds drafts templates payloads
coupons shipments addresses transcripts snapshots manifests indexes backups tickets surveys playlists bookings"""
AREAS = """billing search checkout onboarding admin analytics mobile inventory support messaging identity catalogue
pricing scheduling reporting payments editor gateway warehouse newsletter"""
MANNERS = [
    "before they reach the database", "in a background job", "at the service boundary", "with an explicit timeout",
    "through one shared helper", "when they exceed a megabyte", "once for each request", "outside the render path",
    "with the customer's locale", "inside a transaction", "behind a feature flag", "as soon as they arrive",
    "without blocking the interface", "with a stable identifier", "after the nightly release",
]  # fmt: skip
CHECKED = [
    "Never use var", "Never use the any type", "Use single quotes", "Prefer const over let", "No console.log",
    "Use named exports", "Always use === and !==", "Keep lines under 100 characters", "No nested ternaries",
    "Never use em dashes", "No emoji", "Never use a bare except", "Prefer f-strings", "Use pnpm",
]  # fmt: skip
REQUESTS = [
    "Add a page that lists {thing} for the {area} team", "Fix the crash when {thing} are empty in {area}",
    "Refactor how the {area} service stores {thing}", "Write tests for {thing} and their error handling",
    "Why are {thing} slow since the last release? Make the {area} endpoint faster",
]  # fmt: skip


def rules(count, seed=0):
    randomness, found = random.Random(seed), dict.fromkeys(CHECKED[:count] if seed == 0 else [])
    while len(found) < count:
        verb, area, thing = (randomness.choice(words.split()) for words in (VERBS, AREAS, THINGS))
        found[f"{verb} {area} {thing} {randomness.choice(MANNERS)}"] = None
    return list(found)


def tasks(count, seed=1):
    """Each as its topic word, for peers that search by keyword, and as a sentence."""
    randomness = random.Random(seed)
    pairs = [(randomness.choice(AREAS.split()), randomness.choice(THINGS.split())) for _ in range(count)]
    return [(area, randomness.choice(REQUESTS).format(area=area, thing=thing)) for area, thing in pairs]


def typescript(lines):
    return "".join(
        f"export function total{n}(items: number[]): number "
        f"{{\n  const label = 'sum';\n  return sum(items, label);\n}}\n"
        for n in range(lines // 4)
    )
