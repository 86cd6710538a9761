"""Programs that run tests, lint, or run other programs. Rules name them, and hooks look for them in commands."""

TEST_PROGRAMS = ("pytest", "unittest", "tox", "nox", "jest", "vitest", "mocha", "rspec", "phpunit", "ctest")
WITH_A_TEST_SUBCOMMAND = (
    "go", "cargo", "deno", "dotnet", "swift", "mix", "playwright", "manage.py", "rails", "rake", "artisan", "composer",
    "bazel", "sbt", "flutter", "dart", "zig", "lein", "stack", "cabal", "forge", "hatch", "nx", "turbo", "ng", "dbt",
    "xcodebuild",
)  # fmt: skip
LINTERS = (
    "ruff", "eslint", "mypy", "tsc", "pyright", "pylint", "flake8", "biome", "oxlint", "stylelint", "rubocop",
    "shellcheck", "golangci-lint",
)  # fmt: skip
LINTING_SUBCOMMANDS = ("vet", "clippy")
# Each runs the program that is named after it.
RUNNERS = (
    "npx", "bunx", "uvx", "pipx run", "uv run", "poetry run", "pdm run", "hatch run", "pipenv run", "pnpm exec",
    "pnpm dlx", "yarn dlx", "bundle exec", "python -m", "python3 -m",
)  # fmt: skip
