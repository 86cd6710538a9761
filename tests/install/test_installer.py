import json
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from attune_mcp.cli.arguments import HOSTS
from attune_mcp.formats import jsonc
from attune_mcp.hooks.hosts import hosts
from attune_mcp.install import installer as install
from attune_mcp.install.commands import is_ours, windows_line
from attune_mcp.tools.table import TOOLS
from tests.support import BIN, write

THEIR_HOOK = '{"hooks": [{"type": "command", "command": "say done"}]}'
JSON_FILES = [
    "",
    "{}",
    '{"theme": "dark"}',
    '{"hooks": null, "mcpServers": null, "servers": null, "statusLine": null, "permissions": {"allow": null}}',
    '\ufeff{\r\n\t// mine\r\n\t"theme": "é", /* kept */\r\n\t"mcpServers": {"other": {"command": "x"},}, // '
    "end\r\n}\r\n",
    f'{{\n    "hooks": {{\n        "Stop": [{THEIR_HOOK}],\n        "SessionStart": []\n    }},\n'
    '    "servers": {} // none\n}\n',
]
TOML_FILES = [
    "",
    'model = "small" # mine',
    '[projects."/home/me/repo"]\ntrust_level = "trusted"\nnote = """\n[mcp_servers.attune]\n"""\n',
    '# mine\r\n[mcp_servers.other]\r\ncommand = "x"\r\n\r\n[tui]\r\na = 1\r\n',
]


def files_of(person):
    return {
        path: path.read_bytes() for path in person.home.rglob("*") if path.is_file() and person.data not in path.parents
    }


@pytest.mark.parametrize("variant", [None, *range(len(JSON_FILES))])
@pytest.mark.parametrize("name", HOSTS)
def test_install_is_repeatable_and_uninstall_restores_every_byte(attune, person, name, variant):
    host = hosts()[name]
    for path in filter(None, [] if variant is None else [host.places().servers, host.places().hooks]):
        write(path, TOML_FILES[variant % len(TOML_FILES)] if path.suffix == ".toml" else JSON_FILES[variant])
    before = files_of(person)
    assert install.install(attune.store, host, dry_run=True).changes
    assert files_of(person) == before
    install.install(attune.store, host, statusline=True)
    assert install.registered_command(host) == str(BIN / "attune-mcp")
    assert install.missing_hooks(host) == []
    assert install.install(attune.store, host).changes == []
    install.uninstall(attune.store, host)
    assert files_of(person) == before


def test_the_installed_commands_run_with_a_moved_data_folder_and_no_path(person):
    moved = {"ATTUNE_HOME": str(person.home / "my taste's $folder")}
    person.run("learn", "Never use var", env=moved)
    assert "approve the hooks" in person.run("install", "codex", env=moved)
    entry = tomllib.loads((person.home / ".codex" / "config.toml").read_text())["mcp_servers"]["attune"]
    with person.server([entry["command"]], env=entry["env"] | {"PATH": ""}) as server:
        assert "Never use var" in server.text("read_profile")
    [start] = json.loads((person.home / ".codex" / "hooks.json").read_text())["hooks"]["SessionStart"]
    answer = person.spawn(
        "/bin/sh", "-c", start["hooks"][0]["command"], stdin='{"hook_event_name": "SessionStart"}', env={"PATH": ""}
    )
    assert "Never use var" in answer.stdout
    assert "name: taste" in (person.home / ".agents" / "skills" / "taste" / "SKILL.md").read_text()


@pytest.mark.parametrize(
    "broken",
    ['{"hooks": ', "[]", '{"a": 1 "b": 2}', "{'a': 1}", '{"hooks": []}', '{"a": b}', '{"a": 1} {}', '{"a": [1}'],
)
def test_a_config_that_does_not_parse_is_refused_and_nothing_is_written(person, broken):
    write(person.home / ".claude" / "settings.json", broken)
    before = files_of(person)
    done = person.attempt("install", "claude-code")
    assert done.returncode == 2
    assert "settings.json does not parse" in done.stderr
    assert files_of(person) == before


def test_another_skill_of_the_same_name_is_left_alone(attune, person):
    theirs = write(person.home / ".claude" / "skills" / "taste" / "SKILL.md", "Mine")
    install.install(attune.store, hosts()["claude-code"])
    install.uninstall(attune.store, hosts()["claude-code"])
    assert theirs.read_text() == "Mine"


def test_with_no_host_and_no_terminal_it_names_what_it_found(person):
    (person.home / ".gemini").mkdir()
    assert "attune install gemini" in person.attempt("install").stderr


documents = st.recursive(
    st.integers() | st.text(max_size=4), lambda inner: st.dictionaries(st.text(max_size=3), inner, max_size=3)
)


@given(st.dictionaries(st.text(max_size=3), documents, max_size=3), documents, st.sampled_from([None, 2, "\t"]))
def test_adding_a_key_and_removing_it_restores_the_text(document, value, indent):
    text = json.dumps(document, indent=indent, ensure_ascii=False)
    grown = jsonc.append(text, (), value, "attune")
    assert json.loads(grown) == jsonc.load(grown) == document | {"attune": value}
    assert jsonc.remove(grown, ("attune",)) == text


def test_codex_s_other_settings_and_comments_stay_where_they_are(attune, person):
    before = 'mcp_servers.a.command = "a"\nmodel = "x"\n\n# about the tui\n[tui]\na = 1\n'
    config = write(person.home / ".codex" / "config.toml", before)
    install.install(attune.store, hosts()["codex"])
    assert tomllib.loads(config.read_text())["model"] == "x"
    later = '\n# work\n[projects."/home/me/my repo"]\nmodel = "y"\n'
    write(config, config.read_text() + later)
    install.uninstall(attune.store, hosts()["codex"])
    assert config.read_text() == before + later


def test_a_command_that_the_person_combined_with_ours_is_theirs(attune, person):
    theirs = {"type": "command", "command": "~/bin/notify; /opt/attune hook"}
    settings = json.dumps({"hooks": {"Stop": [{"hooks": [theirs]}]}, "statusLine": theirs})
    path = write(person.home / ".claude" / "settings.json", settings)
    install.install(attune.store, hosts()["claude-code"], statusline=True)
    install.uninstall(attune.store, hosts()["claude-code"])
    assert path.read_text() == settings


def test_installing_again_keeps_server_and_hooks_on_one_store(person):
    person.run("install", "cursor", env={"ATTUNE_HOME": str(person.home / "moved")})
    assert "already connected" in person.run("install", "cursor")


def test_a_settings_file_that_has_become_a_link_keeps_the_link_and_loses_the_hooks(person):
    person.run("install", "claude-code")
    settings = person.home / ".claude" / "settings.json"
    moved = settings.rename(person.home / "dotfiles.json")
    settings.symlink_to(moved)
    person.run("uninstall", "claude-code")
    assert settings.is_symlink()
    assert json.loads(moved.read_text()) == {}


def test_a_skill_that_the_person_edited_survives_install_and_uninstall(person):
    person.run("install", "claude-code")
    skill = person.home / ".claude" / "skills" / "taste" / "SKILL.md"
    edited = write(skill, skill.read_text() + "\nMy own line.\n").read_text()
    assert f"left {skill}" in person.run("install", "claude-code")
    person.run("uninstall", "claude-code")
    assert skill.read_text() == edited


def test_hosts_that_share_a_skills_folder_have_one_copy_until_the_last_leaves(person):
    for name in ("gemini", "codex"):
        person.run("install", name)
    assert len(list(person.home.rglob("SKILL.md"))) == 1
    person.run("uninstall", "codex")
    assert len(list(person.home.rglob("SKILL.md"))) == 1
    person.run("uninstall", "gemini")
    assert not list(person.home.rglob("SKILL.md"))


def test_only_read_only_tools_are_spared_a_prompt_and_the_person_s_own_permission_stays(person):
    path = write(person.home / ".claude" / "settings.json", '{"permissions": {"allow": ["mcp__attune__list_rules"]}}')
    assert "without a prompt" in person.run("install", "claude-code")
    allowed = json.loads(path.read_text())["permissions"]["allow"]
    assert {TOOLS[name.removeprefix("mcp__attune__")].effect for name in allowed} == {"reads"}
    person.run("uninstall", "claude-code")
    assert json.loads(path.read_text()) == {"permissions": {"allow": ["mcp__attune__list_rules"]}}


def test_doctor_tells_of_hooks_that_are_untrusted_or_out_of_date(person):
    for name in ("codex", "claude-code"):
        person.run("install", name)
    path = person.home / ".claude" / "settings.json"
    write(path, path.read_text().replace("|Read", ""))
    found = {each["subject"]: each["detail"] for each in person.json("doctor")}
    assert "approve them" in found["codex"]
    assert "older than this version needs (PostToolUse)" in found["claude-code"]


def test_gemini_s_home_can_be_moved(person):
    person.run("install", "gemini", env={"GEMINI_CLI_HOME": str(person.home / "moved")})
    assert "attune" in json.loads((person.home / "moved/.gemini/settings.json").read_text())["mcpServers"]


def test_a_windows_path_with_a_space_is_a_command_in_powershell():
    words = [r"C:\Users\A B\attune.exe", "hook"]
    assert windows_line(words, for_powershell=True) == "& 'C:/Users/A B/attune.exe' hook"
    assert all(is_ours({"command": windows_line(words, for_powershell=choice)}) for choice in (True, False))


def test_each_host_is_named_for_its_module():
    assert tuple(hosts()) == HOSTS
