"""Names of languages, as people and file extensions give them."""

from pathlib import PurePosixPath

PROSE = "prose"
COMMIT = "commit"
COMMENT = "comment"
PARSED = ("python", "javascript", "typescript", "go", "rust", "java")
CHECKABLE = (*PARSED, "shell", COMMIT, PROSE)

# id: (title, other names, file extensions)
_LANGUAGES = {
    "python": ("Python", "python3 py3", "py pyi pyw"),
    "javascript": ("JavaScript", "node nodejs ecmascript javascriptreact", "js jsx mjs cjs"),
    "typescript": ("TypeScript", "typescriptreact", "ts tsx mts cts"),
    "go": ("Go", "golang", "go"),
    "rust": ("Rust", "", "rs"),
    "java": ("Java", "", "java"),
    "shell": ("shell", "console shell-session terminal", "sh bash zsh"),
    PROSE: ("prose", "markdown plain plaintext english writing", "md mdx mdc markdown txt text rst adoc"),
    COMMIT: ("commit messages", "git-commit gitcommit commit-message", ""),
    "c": ("C", "", "c h"),
    "cpp": ("C++", "c++", "cpp cc cxx hpp"),
    "csharp": ("C#", "c#", "cs"),
    "css": ("CSS", "", "css scss sass less"),
    "dart": ("Dart", "flutter", "dart"),
    "elixir": ("Elixir", "", "ex exs"),
    "html": ("HTML", "", "html htm"),
    "json": ("JSON", "", "json jsonc"),
    "kotlin": ("Kotlin", "", "kt kts"),
    "lua": ("Lua", "", "lua"),
    "php": ("PHP", "", "php"),
    "ruby": ("Ruby", "", "rb"),
    "scala": ("Scala", "", "scala"),
    "solidity": ("Solidity", "", "sol"),
    "sql": ("SQL", "", "sql"),
    "swift": ("Swift", "", "swift"),
    "toml": ("TOML", "", "toml"),
    "xml": ("XML", "", "xml"),
    "yaml": ("YAML", "", "yaml yml"),
}
_BY_EXTENSION = {suffix: key for key, (_, _, suffixes) in _LANGUAGES.items() for suffix in suffixes.split()}
_BY_NAME = _BY_EXTENSION | {name: key for key, (_, names, _) in _LANGUAGES.items() for name in (key, *names.split())}
_BY_FILE_NAME = {"commit_editmsg": COMMIT, "readme": PROSE, "makefile": "make", "dockerfile": "dockerfile"}


def language_named(name: str) -> str:
    """The id for a name; a language that is not listed keeps its own name."""
    name = name.strip().lower().lstrip(".")
    return _BY_NAME.get(name, name)


def language_of(path: str) -> str:
    """The language of a file, or nothing for a folder or a bare name."""
    file = PurePosixPath(path.replace("\\", "/").lower())
    if file.name.startswith(("requirements", "constraints", "cmakelists")) and file.suffix == ".txt":
        return "config"
    return _BY_FILE_NAME.get(file.name) or _BY_EXTENSION.get(file.suffix[1:], file.suffix[1:])


def meant_by(language: str) -> tuple[str, ...]:
    """What a rule for this language covers: people who say JavaScript mean TypeScript too."""
    return ("javascript", "typescript") if language == "javascript" else (language,)


def title(language: str) -> str:
    return _LANGUAGES[language][0] if language in _LANGUAGES else language
