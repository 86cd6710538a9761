"""The server goes on answering while a call waits, and asks the person before a rule blocks."""

import anyio
import mcp_types as types
import pytest
from mcp import Client, StdioServerParameters

RULE = {"text": "Keep widgets small", "scope": "global"}


def start(server, tool, **arguments):
    server.send("tools/call", {"name": tool, "arguments": arguments})
    return server.sent


def test_a_ping_and_a_read_pass_a_write_that_waits_for_the_lock_and_a_cancelled_one_writes_nothing(tools, person):
    tools.learn("Never use var")
    with person.server() as server:
        with tools.attune.store.locked():
            kept, cancelled = (
                start(server, "learn_rule", **RULE),
                start(server, "learn_rule", **RULE | {"text": "Be brief"}),
            )
            assert server.request("ping") == {}
            assert "Never use var" in server.text("read_profile")
            server.write({"method": "notifications/cancelled", "params": {"requestId": cancelled}})
            assert server.request("ping") == {}
        assert server.receive()["id"] == kept
        server.text("read_profile")
    assert set(person.rules()) == {"Never use var", "Keep widgets small"}


def test_a_ping_and_a_read_pass_a_large_check(tools, person):
    for text in ("Never use var", "Use single quotes", "No semicolons", "Prefer const", "Indent with tabs"):
        tools.learn(text)
    with person.server() as server:
        server.text("read_profile")
        check = start(server, "check_draft", text='if (a) {\n  var b = "c";\n}\n' * 30_000, path="a.js")
        server.send("ping", {})
        start(server, "read_profile")
        assert [server.receive()["id"] for _ in range(3)][-1] == check


@pytest.mark.parametrize("mode", ["legacy", "auto"])
@pytest.mark.parametrize(
    ("reply", "blocks"),
    [
        (types.ElicitResult(action="accept", content={"agree": True}), True),
        (types.ElicitResult(action="accept", content={"agree": False}), False),
        (types.ElicitResult(action="decline"), False),
    ],
    ids=["yes", "no", "declined"],
)
def test_only_the_person_s_yes_makes_a_rule_block(tools, person, mode, reply, blocks):
    tools.learn("Never use var")
    questions = []

    async def ask(_context, params):
        questions.append(params.message)
        return reply

    async def session():
        command = StdioServerParameters(command=str(person.bin / "attune-mcp"), env=person.env)
        async with Client(command, mode=mode, elicitation_callback=ask) as client:
            await client.call_tool("edit_rule", {"id": tools.rule("var").id, "level": "block", "pinned": True})

    anyio.run(session)
    [rule] = person.rules().values()
    assert (rule["blocks"], rule["pinned"]) == (blocks, True)
    assert len(questions) == 1 and "Never use var" in questions[0]
