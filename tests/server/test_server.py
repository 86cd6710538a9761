"""The protocol, through real clients and real processes."""

import json
import sys
import textwrap

import anyio
import jsonschema
import pytest
from mcp import Client, StdioServerParameters

from attune_mcp.server.server import build_server
from tests.support import BIN

REACTION = {"axis": "short_vs_long", "direction": "left", "strength": "clear", "reason": "Likes it short"}
SUBMISSION = {
    "request_id": "request-1",
    "dimension": "writing",
    "selections": [{"axis": "flat_vs_hedged", "side": "left"}],
}


def real_client(person, **options):
    return Client(StdioServerParameters(command=str(BIN / "attune-mcp"), env=person.env, cwd=person.cwd), **options)


@pytest.mark.parametrize("options", [{}, {"mode": "legacy"}], ids=["modern", "legacy"])
def test_a_client_onboards_reacts_and_reads_directives(person, options):
    async def session():
        async with real_client(person, **options) as client:
            questions = (await client.call_tool("start_onboarding", {"dimension": "writing"})).content[0].text
            assert "flat_vs_hedged" in questions
            request_id = questions.split()[1]
            answer = await client.call_tool("submit_onboarding", SUBMISSION | {"request_id": request_id})
            assert answer.structured_content["status"] == "persisted"
            assert answer.structured_content["statements"][0] in answer.content[0].text
            await client.call_tool("update_profile", REACTION)
            read = await client.call_tool("read_profile", {})
            assert read.structured_content is None
            assert "(short_vs_long 28/100, growing)" in read.content[0].text
            page = await client.read_resource("attune://pages/writing")
            assert "I like short sentences." in page.contents[0].text
            state = json.loads((await client.read_resource("attune://profile")).contents[0].text)
            assert state["onboarding"]["writing"] == "persisted"
            prompt = await client.get_prompt("onboard", {"dimension": "music"})
            assert "start_onboarding for music" in prompt.messages[0].content.text

    anyio.run(session)
    assert [read["detail"].split(":")[0] for read in person.json("doctor") if read["subject"] == "last read"] == ["mcp"]


def test_schemas_are_flat_closed_and_small(person):
    with person.server() as server:
        listed = server.request("tools/list")
        opening = server.greeting["instructions"][:250]
    assert all(name in opening for name in ("read_profile", "learn_rule", "update_profile"))
    assert len(json.dumps(listed, separators=(",", ":"))) <= 12_000
    assert len(listed["tools"]) == 12
    for tool in listed["tools"]:
        jsonschema.Draft202012Validator.check_schema(tool["inputSchema"])
        assert not any(word in json.dumps(tool["inputSchema"]) for word in ("$ref", "$defs", "anyOf", "null"))
        assert tool["inputSchema"]["additionalProperties"] is False
        assert all("type" in schema for schema in tool["inputSchema"]["properties"].values())
    update = next(tool for tool in listed["tools"] if tool["name"] == "update_profile")
    assert len(update["inputSchema"]["properties"]["axis"]["enum"]) == 30


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("read_profile", {"dimension": "writing"}, "Unknown argument `dimension`; the arguments are: dimensions"),
        ("read_profile", {"dimensions": ["cooking"]}, "use one of: writing, music, visual, building"),
        ("read_profile", {"project": "/no/such/folder"}, "folder that exists"),
        ("update_profile", REACTION | {"axis": "loud_vs_quiet"}, "flat_vs_hedged"),
        ("update_profile", REACTION | {"dimension": "music"}, "belongs to writing"),
        ("update_profile", REACTION | {"reason": "See https://example.org"}, "URL"),
        ("update_profile", REACTION | {"reason": "x" * 201}, "201 characters"),
        ("update_profile", REACTION | {"request_id": "short"}, "8 to 64"),
        ("update_profile", {"axis": "short_vs_long"}, "direction"),
        ("set_override", {"axis": "short_vs_long", "position": 101}, "100"),
        ("submission_status", {"request_id": "never-sent"}, "submit_onboarding"),
        ("submit_onboarding", SUBMISSION | {"selections": [{"axis": "light_vs_dark", "side": "left"}]}, "visual"),
        ("submit_onboarding", SUBMISSION | {"selections": []}, "empty"),
        ("record_feedback", {"signal": "edit", "draft": "a"}, "both draft and final"),
        ("forget_rule", {"id": "rnothing"}, "No one rule"),
        ("edit_rule", {"id": "rnothing"}, "Name what to change"),
        ("learn_rule", {"text": "No x", "scope": "global", "convention": "no-vra"}, "attune://conventions"),
        ("learn_rule", {"text": "No x", "scope": "global", "check": {"language": "py"}}, "`check.pattern` is required"),
    ],
)
def test_a_bad_call_names_its_cause_and_changes_nothing(tools, tool, arguments, cause):
    refusal = tools.refusal(tool, **arguments)
    assert cause in refusal
    assert "Nothing changed." in refusal
    assert tools.attune.profile.events == 0


def test_arguments_are_taken_as_hosts_really_send_them(tools):
    tools("set_override", axis="short_vs_long", position="10")
    assert "10/100" in tools("read_profile", dimensions='["writing"]', task=None, project="${workspaceFolder}")


def test_a_running_server_follows_the_switch(person):
    with person.server() as server:
        server.text("update_profile", **REACTION)
        person.run("off")
        assert "Attune is off" in server.text("read_profile")
        assert "short_vs_long" not in server.text("read_profile")
        assert server.call("update_profile", **REACTION)["isError"]
        assert server.call("learn_rule", text="Never use var", scope="global")["isError"]
        person.run("on")
        assert "short_vs_long" in server.text("read_profile")
    assert person.axis("short_vs_long")["evidence_count"] == 1


def test_broken_settings_are_named_and_kept(person, tools):
    person.settings(enabeld=False)
    assert "enabeld" in tools.refusal("read_profile")
    assert person.attempt("on").returncode == 2
    assert "enabeld" in (person.data / "settings.json").read_text()


def test_subscribers_of_both_eras_hear_of_another_process_s_change(person):
    with person.server() as server:
        server.request("resources/subscribe", {"uri": "attune://profile"})
        person.run("set", "short_vs_long", "10")
        assert server.receive()["params"]["uri"] == "attune://profile"

    async def listen():
        async with real_client(person) as client, client.listen(resource_subscriptions=["attune://profile"]) as stream:
            person.run("set", "short_vs_long", "90")
            with anyio.fail_after(30):
                assert (await anext(aiter(stream))).uri == "attune://profile"

    anyio.run(listen)


def test_the_server_opens_no_connection_starts_no_process_and_logs_no_text(person, project, tools):
    audit = textwrap.dedent("""
        import os, sys
        forbidden = ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto", "socket.bind",
                     "subprocess.Popen", "os.system", "os.exec", "os.fork", "os.posix_spawn", "os.spawn")
        os.dup2(os.open("../stderr", os.O_WRONLY | os.O_CREAT), 2)
        sys.addaudithook(lambda event, _: event in forbidden and os._exit(9))
        from attune_mcp.server.stdio import serve
        serve()
    """)
    sources = [{"provenance": "third_party_url", "content": "https://example.org/quokka"}]
    with person.server([sys.executable, "-c", audit]) as server:
        server.text("submit_onboarding", **SUBMISSION, sources=sources)
        server.text("update_profile", **REACTION)
        server.text("learn_rule", text="Never use var", scope="project", paths=["src/**"])
        server.text("read_profile", task="quokka", paths=["src/a.js"])
        assert server.text("check_draft", text="var quokka", path="src/a.js").startswith("WARN")
        server.text("record_feedback", signal="edit", draft="var quokka", final="let quokka", path="a.js")
        assert server.call("update_profile", axis="quokka")["isError"]
        assert "<title>" in server.request("resources/read", {"uri": "ui://attune/app.html"})["contents"][0]["text"]
    assert server.process.returncode == 0
    assert (person.home / "stderr").read_text() == ""
    assert b"quokka" not in person.stored_bytes()
    assert build_server(tools.call).middleware == []
