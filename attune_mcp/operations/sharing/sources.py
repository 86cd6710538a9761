"""Where assistants keep rule files, and whose rules a file holds."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from attune_mcp.operations.call import Call
from attune_mcp.taste.errors import AttuneError
from attune_mcp.workspace import listing
from attune_mcp.workspace.git import GitError, git
from attune_mcp.workspace.projects import CLIENT_FOLDERS, NO_PROJECT, Project

Scope = Literal["global", "project"]

# From the folder that such a file speaks for.
_IN_A_PROJECT = (
    r"(?:\.claude/)?CLAUDE(?:\.local)?\.md|AGENTS\.md|GEMINI\.md|TASTE\.md|\.cursorrules|\.windsurfrules",
    r"\.claude/rules/.+\.md|\.cursor/rules/.+\.mdc?|\.github/copilot-instructions\.md",
    r"\.github/instructions/.+\.instructions\.md|\.commandcode/taste/taste\.md|\.clew/taste/profile\.json",
)
_IN_HOME = (
    *(".claude/CLAUDE.md", ".claude/rules/**/*.md", ".codex/AGENTS.md", ".gemini/GEMINI.md"),
    *(".copilot/instructions/**/*.md", ".commandcode/taste/taste.md", ".clew/taste/profile.json"),
)


class Home(NamedTuple):
    """Whose a file's rules are."""

    project: Project = NO_PROJECT
    folder: str = ""  # that it speaks for, from the project's root
    is_private: bool = False  # it is in a project, but not for the project's other people

    @property
    def is_personal(self) -> bool:
        return self.is_private or not (self.project.root and (self.project.root / ".git").exists())


def spoken_for(path: Path) -> Path | None:
    """The folder whose rules a file with one of the assistants' own names holds."""
    found = re.search(rf"(?i)/(?:{'|'.join(_IN_A_PROJECT)})$", path.as_posix())
    return Path(path.as_posix()[: found.start()] or "/") if found else None


def _memory_name(root: Path) -> str:
    return re.sub(r"[^A-Za-z0-9]", "-", str(root))


def memory_notes(root: Path) -> list[Path]:
    notes = (Path.home() / ".claude" / "projects" / _memory_name(root) / "memory").glob("*.md")
    return sorted(path for path in notes if path.name != "MEMORY.md")


def _folder_with_memory_name(name: str, folder: Path) -> Path | None:
    """Claude Code names a project's notes for its path, with a dash for every mark, so the path is found by walking."""
    if _memory_name(folder) == name:
        return folder
    with suppress(OSError):
        for child in sorted(folder.iterdir()):
            is_on_the_way = f"{name}-".startswith(f"{_memory_name(child)}-") and child.is_dir()
            if is_on_the_way and (found := _folder_with_memory_name(name, child)):
                return found
    return None


def _home_of_note(call: Call, path: Path) -> Home:
    name, working = path.parents[1].name, call.project()
    folder = working.root if working.root and _memory_name(working.root) == name else None
    folder = folder or _folder_with_memory_name(name, Path(path.anchor))
    if folder is None:
        raise AttuneError(f"{path} is a note about a project that is not on this disk. Pass --project or --global.")
    return Home(call.project_at(str(folder), named=True), is_private=True)


def _is_the_user_s_own(path: Path) -> bool:
    """Whether it is in an assistant's folder in the home folder, even by way of a link into a dotfiles repository."""
    home, real = Path.home(), path.resolve()
    folders = [home / name for name in CLIENT_FOLDERS]
    folders += [Path(folder) for name in ("CLAUDE_CONFIG_DIR", "CODEX_HOME") if (folder := os.environ.get(name))]
    in_a_folder = any(path.is_relative_to(folder) or real.is_relative_to(folder.resolve()) for folder in folders)
    return in_a_folder or any(real == known.resolve() for pattern in _IN_HOME for known in home.glob(pattern))


def is_private(path: Path, root: Path) -> bool:
    if not path.resolve().is_relative_to(root):
        return True
    if not (root / ".git").exists():
        return ".local." in path.name.lower()
    with suppress(GitError):  # git fails for a file that it does not ignore, and for one that it does not track
        return bool(git("check-ignore", "--", str(path.resolve()), folder=root))
    with suppress(GitError):
        return not git("ls-files", "--error-unmatch", "--", str(path.resolve()), folder=root)
    return ".local." in path.name.lower()


def home_of(call: Call, path: Path, scope: Scope | None = None) -> Home:
    path = Path(os.path.abspath(path))  # noqa: PTH100  # links stay, since where one is put says whose it is
    if scope == "global":
        return Home()
    working, speaks_for = call.project(), spoken_for(path)
    if scope == "project":
        if not (project := working).id:
            raise AttuneError("This folder is in no project. Run it inside one, or leave out --project.")
    elif [above.name for above in path.parents[:3]][::2] == ["memory", "projects"]:
        return _home_of_note(call, path)
    elif _is_the_user_s_own(path):
        return Home()
    elif not (project := call.project_at(str(path.parent), named=False)).id:
        is_here = working.root and path.parent.resolve().is_relative_to(working.root)
        project = working if is_here else call.project_at(str(speaks_for or ""), named=True)
    if project.root is None:
        return Home()
    is_nested = (
        speaks_for and speaks_for.resolve() != project.root and speaks_for.resolve().is_relative_to(project.root)
    )
    return Home(project, project.relative(str(speaks_for)) if is_nested else "", is_private(path, project.root))


def files_in(root: Path) -> list[Path]:
    """A project's rule files at any depth, with those beside them that git ignores."""
    listed = [path for path in listing.files_under(root) if spoken_for(path) and "node_modules" not in path.parts]
    folders = {root, *filter(None, map(spoken_for, listed))}
    beside = [
        path
        for folder in folders
        for name in ("*.md", ".claude/**/*.md", ".cursor/rules/**/*")
        for path in folder.glob(name)
    ]
    return sorted({*listed, *(path for path in beside if spoken_for(path) in folders and path.is_file())})


def candidate_files(call: Call) -> list[Path]:
    root, home = call.project().root, Path.home()
    own = [path for pattern in _IN_HOME for path in sorted(home.glob(pattern)) if path.is_file()]
    return [*files_in(root), *own, *memory_notes(root)] if root else own
