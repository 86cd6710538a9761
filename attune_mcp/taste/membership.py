"""The part of the fold that keeps projects: which keys name one, and what a clone takes along when it leaves."""

from collections.abc import Callable

from msgspec.structs import replace

from attune_mcp.taste import events as ev
from attune_mcp.taste.rulebook import Rulebook
from attune_mcp.taste.rules import Rule


def _move(book: Rulebook, former: str, project: str, goes: Callable[[Rule], bool]) -> None:
    profile = book.profile
    moving = [rule for rule in profile.rules.values() if rule.project == former and goes(rule)]
    for rule in moving:
        book.put(replace(rule, said=replace(rule.said, project=project), used=profile.age_of(project)))
    held = {holder for rule in moving for holder in rule.holders}
    for holder in held & profile.packages.keys():
        profile.packages[holder] = replace(profile.packages[holder], project=project)
    if former in profile.switched_off:
        profile.switched_off.add(project)


def link(book: Rulebook, change: ev.Linked) -> None:
    profile = book.profile
    known = [profile.projects[key] for key in change.keys if key in profile.projects]
    home = known[0] if known else change.keys[0]
    has_new_remote = any(key.startswith(ev.REMOTE_KEY) and key not in profile.projects for key in change.keys)
    if change.leaves_remote and has_new_remote:  # the old one may be a template that strangers clone too
        own = (key for key, project in profile.projects.items() if project == home)
        profile.former_remotes.update(key for key in own if key.startswith(ev.REMOTE_KEY))
    profile.projects.update(dict.fromkeys(change.keys, home))
    if change.checkout:
        profile.checkouts[change.checkout] = change.remote
    for merged in sorted(set(known) - {home}):
        profile.projects.update({key: home for key, project in profile.projects.items() if project == merged})
        _move(book, merged, home, lambda _: True)


def part(book: Rulebook, change: ev.Parted) -> None:
    profile = book.profile
    project = profile.projects.setdefault(change.project, change.project)
    former = profile.projects.get(change.former, change.former)
    profile.projects.update(dict.fromkeys(change.keys, project))
    _move(book, former, project, lambda rule: change.takes_all or rule.checkouts == (change.checkout,))
    for rule in [rule for rule in profile.rules.values() if rule.project in (former, project)]:
        successor = profile.rules.get(rule.replaced_by)
        if rule.status == "replaced" and successor and {rule.project, successor.project} == {former, project}:
            book.put(replace(rule, status="active", replaced_by=""))  # what replaced it is another project's now
        elif rule.project == former and change.checkout in rule.checkouts:
            book.put(replace(rule, checkouts=tuple(each for each in rule.checkouts if each != change.checkout)))
