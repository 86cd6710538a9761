"""Run one client against a model that follows a script. It is started inside a network namespace with no route out.

Standard input has the command, the protocol and the steps as JSON. Standard output gets every request that took a step.
A step is {"text": ...} or {"tool": ..., "input": ...}, and may report `tokens` to bring on a compaction.
"""

import fcntl
import json
import os
import socket
import struct
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PORT = 8099  # the namespace is ours alone
SUBAGENT = "SUBTASK"  # opens a subagent's task, by which its requests get steps of their own


def events(*named):
    return "".join(f"event: {name}\ndata: {json.dumps({'type': name, **data})}\n\n" for name, data in named)


def anthropic(step):
    key, usage = os.urandom(8).hex(), {"input_tokens": step.get("tokens", 10), "output_tokens": 1}
    if "tool" in step:
        block = {"type": "tool_use", "id": f"toolu_{key}", "name": step["tool"], "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(step["input"])}
    else:
        block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": step["text"]}
    message = {"id": f"msg_{key}", "type": "message", "role": "assistant", "model": "m", "content": [], "usage": usage}
    return events(
        ("message_start", {"message": message}),
        ("content_block_start", {"index": 0, "content_block": block}),
        ("content_block_delta", {"index": 0, "delta": delta}),
        ("content_block_stop", {"index": 0}),
        ("message_delta", {"delta": {"stop_reason": "tool_use" if "tool" in step else "end_turn"}, "usage": usage}),
        ("message_stop", {}),
    )


def openai(step):
    key, tokens = os.urandom(8).hex(), step.get("tokens", 10)
    if "tool" not in step:
        item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": step["text"]}]}
    elif isinstance(step["input"], str):
        item = {"type": "custom_tool_call", "call_id": key, "name": step["tool"], "input": step["input"]}
    else:
        item = {"type": "function_call", "call_id": key, "name": step["tool"], "arguments": json.dumps(step["input"])}
        item["namespace"] = "collaboration"
    usage = {"input_tokens": tokens, "output_tokens": 1, "total_tokens": tokens + 1}
    return events(
        ("response.created", {"response": {"id": key}}),
        ("response.output_item.done", {"item": item}),
        ("response.completed", {"response": {"id": key, "usage": usage}}),
    )


def gemini_answer(step):
    part = {"functionCall": {"name": step["tool"], "args": step["input"]}} if "tool" in step else {"text": step["text"]}
    candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}
    return json.dumps({"candidates": [candidate], "usageMetadata": {"promptTokenCount": step.get("tokens", 10)}})


STREAMS = {"anthropic": anthropic, "openai": openai, "gemini": lambda step: f"data: {gemini_answer(step)}\r\n\r\n"}


def is_a_subagent_s(request):
    """The task is among a subagent's own messages, whereas its parent has it only inside a tool call."""
    messages = request.get("messages") or request.get("input") or request.get("contents") or []
    said = (each for each in messages if each.get("role") == "user" or each.get("type") == "agent_message")
    return any(
        SUBAGENT in text and "task-notification" not in text and "unctionResponse" not in text
        for text in map(json.dumps, said)
    )


def serve(script, requests):
    class Model(BaseHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def answer(self, body, kind):
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body.encode())))
            self.end_headers()
            self.wfile.write(body.encode())

        def do_GET(self):
            self.answer("{}", "application/json")

        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if "count" in self.path.lower():
                return self.answer('{"input_tokens": 10, "totalTokens": 10}', "application/json")
            if ":generateContent" in self.path:
                return self.answer(
                    gemini_answer({"text": "<state_snapshot>Summary</state_snapshot>"}), "application/json"
                )
            step = {"text": "Done."}
            if request.get("tools") or script["protocol"] != "anthropic":
                queue = "subagent_steps" if is_a_subagent_s(request) else "steps"
                requests[queue].append(json.dumps(request, ensure_ascii=False))
                step = script[queue].pop(0) if script[queue] else step
            return self.answer(STREAMS[script["protocol"]](step), "text/event-stream")

    server = ThreadingHTTPServer(("127.0.0.1", PORT), Model)
    threading.Thread(target=server.serve_forever, daemon=True).start()


def bring_up_loopback():
    set_flags, up = 0x8914, 0x1 | 0x8 | 0x40
    with socket.socket() as handle:
        fcntl.ioctl(handle, set_flags, struct.pack("16sH14x", b"lo", up))


def main():
    script, requests = json.load(sys.stdin), {"steps": [], "subagent_steps": []}
    bring_up_loopback()
    serve(script, requests)
    done = subprocess.run(script["command"], stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=120)
    json.dump({**requests, "status": done.returncode, "output": done.stdout + done.stderr}, sys.stdout)


if __name__ == "__main__":
    main()
