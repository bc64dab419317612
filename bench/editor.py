#!/usr/bin/env python3
"""Usage: editor.py NAME FILE EDITS COMMAND...

Types into a Go file as an editor would, and prints one table row for the language server that COMMAND
starts: the time to its first diagnostics, from an edit to its diagnostics, its CPU time and its memory.
"""

import json
import os
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

# Typed a character at a time and then deleted, so that some of the texts do not parse.
STATEMENT = "_ = append([]int{}, len(\"é\"))"


class Server:
    def __init__(self, command: list[str], root: Path) -> None:
        self.process = subprocess.Popen(command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout

    def send(self, **message: object) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.input.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.input.flush()

    def receive(self) -> dict:
        length = 0
        while line := self.output.readline().strip():
            if line.startswith(b"Content-Length:"):
                length = int(line.split(b":")[1])
        if not length:
            sys.exit("editor.py: the server has ended")
        message = json.loads(self.output.read(length))
        if "id" in message and "method" in message:
            self.send(id=message["id"], result=None)
        return message

    def await_diagnostics(self, uri: str, version: int) -> None:
        while True:
            params = self.receive().get("params") or {}
            if "diagnostics" in params and (params["uri"], params.get("version")) == (uri, version):
                return

    def megabytes(self) -> int:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])) >> 10


def change(line: int, step: int) -> dict:
    step %= 2 * len(STATEMENT)
    if step < len(STATEMENT):
        start, end, text = step, step, STATEMENT[step]
    else:
        end = 2 * len(STATEMENT) - step
        start, text = end - 1, ""
    span = {"start": {"line": line, "character": start}, "end": {"line": line, "character": end}}
    return {"range": span, "text": text}


def main(name: str, file: Path, edits: int, command: list[str]) -> None:
    root = next(folder for folder in file.parents if (folder / "go.mod").exists())
    lines = file.read_text().split("\n")
    line = next(i for i, code in enumerate(lines) if re.match(r"\s+(\S+) = append\(\1, ", code))
    lines.insert(line, "")
    uri = file.as_uri()

    began = time.perf_counter()
    server = Server(command, root)
    server.send(id=1, method="initialize", params={"processId": os.getpid(), "rootUri": root.as_uri(), "capabilities": {}})
    while server.receive().get("id") != 1:
        pass
    server.send(method="initialized", params={})
    document = {"uri": uri, "languageId": "go", "version": 1, "text": "\n".join(lines)}
    server.send(method="textDocument/didOpen", params={"textDocument": document})
    server.await_diagnostics(uri, 1)
    first = time.perf_counter() - began

    waits, memory = [], []
    for step in range(edits):
        began = time.perf_counter()
        document = {"uri": uri, "version": step + 2}
        server.send(method="textDocument/didChange", params={"textDocument": document, "contentChanges": [change(line, step)]})
        server.await_diagnostics(uri, step + 2)
        waits.append(1000 * (time.perf_counter() - began))
        if step + 1 in (edits // 5, edits):
            memory.append(server.megabytes())
    server.process.kill()
    usage = os.wait4(server.process.pid, 0)[2]

    print(
        f"| {name} | {first:.2f} s | {edits} | {statistics.median(waits[:100]):.1f} ms | {statistics.median(waits):.1f} ms"
        f" | {statistics.quantiles(waits, n=20)[-1]:.1f} ms | {1000 * (usage.ru_utime + usage.ru_stime) / edits:.1f} ms"
        f" | {memory[0]} MB | {memory[-1]} MB |"
    )


if __name__ == "__main__":
    if len(sys.argv) < 5:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]).resolve(), int(sys.argv[3]), sys.argv[4:])
