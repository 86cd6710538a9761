"""Keep imported rules in step with their files.

A personal file's changes apply at once. In a repository anyone may add a line, so a new one waits for review.
"""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from attune_mcp.operations.attune import Link, Links
from attune_mcp.operations.call import Call, Write
from attune_mcp.operations.sharing.additions import Additions, ImportReport, read_all
from attune_mcp.operations.sharing.lines import as_imported
from attune_mcp.operations.sharing.reading import Contents, read_rules
from attune_mcp.operations.sharing.sources import Home
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import FILE_KEY, Change, Released, Stated
from attune_mcp.taste.profile import Profile
from attune_mcp.taste.rulebook import rule_of
from attune_mcp.taste.rules import Rule, Statement
from attune_mcp.workspace import disk
from attune_mcp.workspace.projects import Project


def link_for(call: Call, path: Path, home: Home) -> Link:
    known = call.attune.links.get().by_path.get(str(path))
    root = str(home.project.root or "")
    is_the_same = known and known.root == root and known.holder in call.profile.followed
    holder = known.holder if known and is_the_same else FILE_KEY + os.urandom(4).hex()
    settled, outside = (dict(known.settled), list(known.outside)) if known and is_the_same else ({}, [])
    return Link(
        str(path), holder, root, home.folder, home.is_personal, home.is_private, outside=outside, settled=settled
    )


def save_link(call: Call, link: Link) -> None:
    links = call.attune.links
    if links.get().by_path.get(link.path) != link:
        links.put(Links(links.get().by_path | {link.path: link}))


def _by_what_they_say(keys: Iterable[str]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for key in keys:
        groups[key.partition("-")[0]].append(key)
    return groups


def _follow_moved_lines(profile: Profile, link: Link, lines: Mapping[str, Statement]) -> None:
    """A rule that was edited in Attune no longer looks like its line, so it is found by the key that the line had."""
    gone = _by_what_they_say(key for key in link.settled if key not in lines)
    for says, keys in _by_what_they_say(key for key in lines if key not in link.settled).items():
        for old, new in zip(gone[says], keys, strict=True) if len(gone.get(says, ())) == len(keys) else ():
            rule = profile.rules.get(link.settled.pop(old))
            if rule and (rule.said.line_key != old or rule.said.languages or rule.project != lines[new].project):
                link.settled[new] = rule.id


def _keep_edited(rule: Rule, line: Stated, link: Link, additions: Additions) -> None:
    """It stays as it was edited, but under the headings that its line has now."""
    old, new = rule.said.origin, line.said.origin
    if rule.status == "active" and old and new and old.file == new.file and old != new:
        additions.restate(rule.id, as_imported(replace(rule.said, origin=new), link.holder))


def changes_for(
    write: Write, link: Link, lines: list[Stated], additions: Additions, report: ImportReport
) -> list[Change]:
    """Take in these lines, and release the rules of those that are gone. `link.settled` is brought up to date."""
    rules, kept = write.profile.rules, set()
    _follow_moved_lines(write.profile, link, {line.said.line_key: line.said for line in lines})
    for line in lines:
        key = line.said.line_key
        settled = rules.get(link.settled.get(key, ""))
        if settled and settled.status not in ("retired", "erased") and not settled.is_repeated_by(rule_of(line)):
            report.known += 1
            _keep_edited(settled, line, link, additions)
        else:
            link.settled[key] = additions.take(line)
        kept.add(link.settled[key])
    gone = [rule.id for rule in rules.values() if link.holder in rule.holders and rule.id not in kept]
    report.retired += sum(rules[key].holders == (link.holder,) and rules[key].status == "active" for key in gone)
    return [Released(key, link.holder) for key in gone]


def _read(call: Call, link: Link) -> tuple[Project, Contents]:
    project = call.project_at(link.root, named=True)
    home = Home(project, link.folder, link.is_private)
    return project, read_rules(Path(link.path), home, may_leave=lambda target: str(target) in link.outside)


def _lines(contents: Contents) -> dict[str, Statement]:
    return {entry.line_key: entry for entry in contents.entries if isinstance(entry, Statement)}


def _is_wanted(call: Call, link: Link, key: str, line: Stated) -> bool:
    if key in link.settled:
        return bool(link.settled[key])
    twin = call.attune.book.twin_of(rule_of(line))  # it has only moved, or changed its spelling
    return link.is_personal or bool(twin and twin.status == "active" and link.holder in twin.holders)


def _unread_changes(write: Write, link: Link, lines: dict[str, Statement], additions: Additions) -> list[Change]:
    """What is safe without reading: words never seen are served, and words that are gone retire."""
    _follow_moved_lines(write.profile, link, lines)
    wordings, settled = {said.wording for said in lines.values()}, set(map(link.settled.get, lines))
    for key, said in lines.items() if link.is_personal else ():
        if key not in link.settled and not write.book.worded(said.wording):
            additions.take(as_imported(said, link.holder, read=False))
    held = (rule for rule in write.profile.rules.values() if link.holder in rule.holders and rule.id not in settled)
    return [Released(rule.id, link.holder) for rule in held if rule.wording not in wordings]


def follow(call: Call, link: Link) -> None:
    """A file that is gone or emptied takes no rule with it: people delete one once they have imported it."""
    link = replace(link, settled=dict(link.settled))
    if not Path(link.path).is_file() or (link.root and not Path(link.root).is_dir()):
        with call.locked():
            save_link(call, replace(link, stamps={link.path: disk.stamp(Path(link.path))}, has_text=False))
        return
    project, contents = _read(call, link)
    lines = _lines(contents)
    with call.aside():
        read = read_all(lines.values(), link.holder, ImportReport()) if call.may_read_english else []
    with call.writing() as write:
        report = ImportReport()
        additions, released = Additions(write.book, report), list[Change]()
        if contents.text.strip() and call.may_read_english:
            _follow_moved_lines(write.profile, link, lines)
            wanted = [line for key, line in zip(lines, read, strict=True) if _is_wanted(call, link, key, line)]
            released = changes_for(write, link, wanted, additions, report)
        elif contents.text.strip():
            released = _unread_changes(write, link, lines, additions)
        if changes := [*released, *additions.changes.values()]:
            write.record("follow", changes, project)
        if call.may_read_english:
            save_link(call, replace(link, stamps=contents.stamps, has_text=bool(contents.text.strip())))


def _live_links(call: Call) -> list[Link]:
    links = call.attune.links.get().by_path.values()
    return [link for link in links if link.holder in call.profile.followed and Path(link.path).is_file()]


def waiting_lines(call: Call, project: Project) -> Iterator[tuple[Link, str, Statement]]:
    for link in _live_links(call):
        if not link.is_personal and call.project_at(link.root, named=True).id == project.id:
            with suppress(AttuneError):
                new = [(key, said) for key, said in _lines(_read(call, link)[1]).items() if key not in link.settled]
                yield from ((link, key, said) for key, said in new)


def unreadable_links(call: Call) -> list[str]:
    problems = []
    for link in _live_links(call):
        try:
            if any(disk.stamp(Path(name)) != stamp for name, stamp in link.stamps.items()):
                _read(call, link)
        except AttuneError as error:
            problems.append(f"{error.cause} Its rules stay as they were.")
    return problems


def settle_line(call: Call, path: str, key: str, *, keep: bool) -> None:
    link = call.attune.links.get().by_path[path]
    project, contents = _read(call, link)
    if (said := _lines(contents).get(key)) is None:
        raise AttuneError(f"That line is no longer in {path}.")
    line = as_imported(said, link.holder)
    with call.writing() as write:
        additions = Additions(write.book, ImportReport())
        rule_id = additions.take(line) if keep else ""
        if additions.changes:
            write.record("import", additions.changes.values(), project)
        save_link(call, replace(link, settled=link.settled | {key: rule_id}))
