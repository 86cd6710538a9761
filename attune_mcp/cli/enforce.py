"""Commands that hold drafts to the rules."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from attune_mcp.cli.terminal import say, say_json
from attune_mcp.operations.attune import Attune
from attune_mcp.store import files
from attune_mcp.taste import limits
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.languages import CHECKABLE, language_of
from attune_mcp.taste.text import counted


def _texts(attune: Attune, paths: list[Path], language: str, refusals: list[str]) -> Iterator[tuple[str, str]]:
    for path in paths:
        if str(path) == "-":
            yield "", sys.stdin.buffer.read(limits.DRAFT_BYTES + 4).decode("utf-8-sig", errors="replace")
        elif path.is_dir():
            from attune_mcp.workspace import listing as sources

            folder = path.resolve()
            for file in sources.own_files(attune.project(str(folder)).root or folder, folder):
                if language_of(file.name) in CHECKABLE and (text := sources.written_text(file)) is not None:
                    yield str(path / file.relative_to(folder)), text
        else:
            # A commit hook passes every staged file, images too; what cannot be checked need not be read.
            is_read = language or language_of(path.name) in CHECKABLE or not path.exists()
            try:
                yield str(path), files.read_text(path, limits.DRAFT_BYTES) if is_read else ""
            except AttuneError as error:
                refusals.append(error.cause)


def check(attune: Attune, arguments: Namespace) -> int:
    from attune_mcp.operations import check
    from attune_mcp.workspace import projects

    if arguments.package:
        from attune_mcp.operations.sharing.packages import blocking_shelf

        shelf = blocking_shelf(arguments.package)
        project = projects.identify(attune.folder, shelf.profile)
    total, count = check.Report(), 0
    refusals: list[str] = []
    for name, text in _texts(attune, arguments.files, arguments.language, refusals):
        path = str(Path(name).absolute()) if name else ""
        if arguments.package:
            report = check.report_on(
                shelf, check.drafts_of(project, text, None, path, arguments.language)[0], context=arguments.context
            )
        else:
            report = check.check_draft(attune, text, path=path, language=arguments.language, context=arguments.context)
        for finding in report.findings:
            finding.path = name or "-"
        total.findings += report.findings
        total.caveats += [f"{name or '-'}: {caveat}" for caveat in report.caveats]
        count += 1
    if refusals and not total.findings:
        raise AttuneError(" ".join(refusals), kept="The other files passed." if count else "")
    total.caveats += refusals
    if arguments.json:
        say_json({"verdict": total.verdict, "findings": total.findings, "caveats": total.caveats})
    else:
        say(("bold", total.verdict), f": {counted(len(total.findings), 'finding')} in {counted(count, 'file')}")
        for found in total.findings:
            colour = "red" if found.severity == "block" else "yellow"
            say(
                f"{found.path}:{found.line}:{found.column}: ",
                (colour, found.severity),
                f" {found.message} ",
                ("dim", f"[{found.rule}]"),
            )
        for caveat in total.caveats:
            say(("dim", caveat))
    return int(total.verdict == "BLOCK")


def hook(attune: Attune, _arguments: Namespace) -> None:
    from attune_mcp.hooks import hook

    hook.run(attune)
