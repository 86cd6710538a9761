"""Packages that a team has committed to its repository. They do nothing until the person trusts them."""

import hashlib
from contextlib import suppress
from pathlib import Path

from attune_mcp.taste import limits
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.profile import Profile
from attune_mcp.workspace import disk
from attune_mcp.workspace.projects import Project

TEAM_FOLDER = ".attune/packages"


def content_digest(text: str) -> str:
    """The same whichever line endings git checked the file out with."""
    return hashlib.sha256(text.replace("\r\n", "\n").encode()).hexdigest()


def waiting_packages(profile: Profile, project: Project) -> list[Path]:
    trusted = {package.digest for package in profile.packages.values() if package.project == project.id}

    def is_trusted(path: Path) -> bool:
        with suppress(AttuneError):
            return content_digest(disk.read_text(path, limits.RULE_FILE_BYTES)) in trusted
        return False

    found = sorted((project.root / TEAM_FOLDER).glob("*.json")) if project.root else []
    return [path for path in found if path.is_file() and not is_trusted(path)]
