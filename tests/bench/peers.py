"""Attune's server beside a bare SDK server and other memory servers, over stdio with one raw client."""

import argparse
import json
import re
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from huggingface_hub import hf_hub_download

from attune_mcp.store.model import REPOSITORY
from tests.bench import sentences
from tests.bench.corpus import CACHE, NODE_BIN
from tests.bench.profiles import person_with
from tests.support import BIN, Server

ECHO = """
from mcp.server import MCPServer
server = MCPServer("echo", log_level=None)
@server.tool(structured_output=False)
def echo(text: str) -> str:
    return text
server.run()
"""
ROUNDS, STARTS = 200, 7


def entities(texts):
    return [{"name": str(hash(text)), "entityType": "preference", "observations": [text]} for text in texts]


class Peer:
    def __init__(self, command, env, read, write=None, seed=None):
        self.command, self.env, self.read, self.write, self.seed = command, env, read, write, seed


def provide_model(folder):
    """mcp-memory-service's default model, put where it looks, so that it downloads nothing itself."""
    folder.mkdir(parents=True)
    for name in ("onnx/model.onnx", "tokenizer.json"):
        shutil.copy(hf_hub_download(REPOSITORY, name, local_dir=CACHE / "model"), folder)


def peers(person, arguments):
    quiet = {
        "ORT_DISABLE_TELEMETRY": "1",
        "BASIC_MEMORY_NO_PROMOS": "1",
        "BASIC_MEMORY_AUTO_UPDATE": "false",
        "BASIC_MEMORY_SEMANTIC_SEARCH_ENABLED": "false",
    }
    found = {
        "attune": Peer(
            [BIN / "attune-mcp"],
            {},
            lambda _, task: ("read_profile", {"task": task}),
            lambda text: ("learn_rule", {"text": text, "scope": "global"}),
        ),
        "bare SDK": Peer([sys.executable, "-c", ECHO], {}, lambda _, task: ("echo", {"text": task})),
        "server-memory": Peer(
            [NODE_BIN / "mcp-server-memory"],
            {"MEMORY_FILE_PATH": str(person.home / "memory.jsonl")},
            lambda topic, _: ("search_nodes", {"query": topic}),
            lambda text: ("create_entities", {"entities": entities([text])}),
            lambda texts: [("create_entities", {"entities": entities(texts)})],
        ),
    }
    if arguments.basic_memory:

        def note(text):
            return "write_note", {"title": text, "content": text, "directory": "preferences"}

        found["basic-memory"] = Peer(
            [arguments.basic_memory, "mcp"],
            quiet,
            lambda topic, _: ("search_notes", {"query": topic}),
            note,
            lambda texts: map(note, texts),
        )
    if arguments.memory_service:
        provide_model(person.home / ".cache" / "mcp_memory" / "onnx_models" / "all-MiniLM-L6-v2" / "onnx")

        def store(text):
            return "memory_store", {"content": text}

        settings = quiet | {
            "MCP_MEMORY_STORAGE_BACKEND": "sqlite_vec",
            "MCP_MEMORY_USE_ONNX": "1",
            "MCP_MEMORY_ONNX_ALLOW_DOWNLOAD": "0",
            "MCP_SEMANTIC_DEDUP_ENABLED": "false",
        }
        found["mcp-memory-service"] = Peer(
            [arguments.memory_service, "server"],
            settings,
            lambda _, task: ("memory_search", {"query": task}),
            store,
            lambda texts: map(store, texts),
        )
    return found


def timed(server, call):
    start = time.perf_counter()
    result = server.call(call[0], **call[1])
    elapsed = (time.perf_counter() - start) * 1000
    assert "content" in result and not result.get("isError"), result
    return elapsed


def megabytes(server):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1]) / 1024


def other_tools(number, code):
    edit = {
        "signal": "edit",
        "draft": f"{code[:2000]}// {number}",
        "final": code[:2000].replace("sum", "add"),
        "path": "a.ts",
    }
    selections = [{"axis": "raw_vs_polished", "side": ["left", "right"][number % 2]}]
    return {
        "read_profile, after an axis changed": ("read_profile", {}),
        "update_profile": (
            "update_profile",
            {"axis": "short_vs_long", "direction": "left", "strength": "nudge", "reason": "Shorter"},
        ),
        "set_override": ("set_override", {"axis": "light_vs_dark", "position": number % 40}),
        "start_onboarding": ("start_onboarding", {}),
        "submit_onboarding": (
            "submit_onboarding",
            {"request_id": f"request-{number}", "dimension": "music", "selections": selections},
        ),
        "submission_status": ("submission_status", {"request_id": f"request-{number}"}),
        "list_rules": ("list_rules", {}),
        "list_rules, a query": ("list_rules", {"query": "billing invoices"}),
        "check_draft, a paragraph": ("check_draft", {"text": "The billing export shipped on Monday — early. " * 8}),
        "check_draft, 1,000 lines": ("check_draft", {"text": code, "path": "a.ts"}),
        "record_feedback, a signal": ("record_feedback", {"signal": "test_pass"}),
        "record_feedback, an edit": ("record_feedback", edit),
    }


def measure(person, rules, arguments):
    """The servers take turns call by call, so that drift in the machine's speed hits them alike."""
    chosen = {
        name: peer
        for name, peer in peers(person, arguments).items()
        if rules <= 1_000 or name in ("attune", "bare SDK", "server-memory")
    }
    samples, servers = defaultdict(lambda: defaultdict(list)), {}
    for _ in range(STARTS):
        for name, peer in chosen.items():
            if name in servers:
                servers[name].close()
            start = time.perf_counter()
            servers[name] = Server(peer.command, person.env | peer.env, person.cwd)
            listed = servers[name].request("tools/list")
            samples[name]["start"].append((time.perf_counter() - start) * 1000)
            samples[name]["first read"].append(timed(servers[name], peer.read("billing", "billing")))
            samples[name]["tools/list bytes"] = [len(json.dumps(listed, separators=(",", ":")))]
    for name, peer in chosen.items():
        for call in peer.seed(sentences.rules(rules)) if peer.seed else ():
            timed(servers[name], call)
    for topic, task in sentences.tasks(ROUNDS):
        for name, peer in chosen.items():
            samples[name]["read"].append(timed(servers[name], peer.read(topic, task)))
    for text in sentences.rules(ROUNDS // 4, seed=5):
        for name, peer in chosen.items():
            if peer.write:
                samples[name]["write"].append(timed(servers[name], peer.write(f"{text}, always")))
    for name, server in servers.items():
        samples[name]["MB"] = [megabytes(server)]
    extra, code = defaultdict(list), sentences.typescript(1_000)
    for number, text in enumerate(sentences.rules(20, seed=6)):
        for label, call in other_tools(number, code).items():
            extra[label].append(timed(servers["attune"], call))
        key = servers["attune"].text("learn_rule", text=f"{text}, please", scope="global").split()[1]
        extra["edit_rule"].append(timed(servers["attune"], ("edit_rule", {"id": key, "pinned": True})))
        extra["forget_rule"].append(timed(servers["attune"], ("forget_rule", {"id": key})))
    for server in servers.values():
        server.close()
    for name, columns in (samples | {"attune's other tools": extra}).items():
        print(
            f"  {name}: " + "; ".join(f"{label} {statistics.median(values):.2f}" for label, values in columns.items()),
            flush=True,
        )


def parser_for(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "--sizes", nargs="+", default=["40:1000", "1000:100000", "10000:100000"], metavar="RULES:EVENTS"
    )
    parser.add_argument("--model", action="store_true", help="rank with the model too")
    return parser


def each_size(arguments):
    for size in arguments.sizes:
        rules, events = map(int, size.split(":"))
        print(f"{rules:,} rules, {events:,} events{', with the model' * arguments.model} (medians, ms)", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            yield person_with(folder, rules, events, arguments.model), rules


if __name__ == "__main__":
    parser = parser_for(__doc__)
    parser.add_argument("--basic-memory", metavar="PATH", help="its `basic-memory` command")
    parser.add_argument("--memory-service", metavar="PATH", help="mcp-memory-service's `memory` command")
    options = parser.parse_args()
    for someone, count in each_size(options):
        measure(someone, count, options)
