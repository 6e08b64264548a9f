"""Load benchmark of `hapax serve` on SQLite, over loopback. Needs Linux and wrk.

    bench/run load

It measures a new site, and then the same site with a million stored plays. Every answer that it
sends is a first solve, so each is judged and written to disk. It exits 1 if a target is missed.
"""

import argparse
import http.client
import json
import os
import re
import sqlite3
import subprocess
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from measure import HAPAX, hapax, json_lines, require, run

KINDS = ["grid", "liar", "path", "web", "bridges"]
TODAY = date(2027, 3, 7)  # A Sunday, whose puzzles are the largest.
CLOCK = f"{TODAY}T12:00:00Z"
OPEN_DATES = [TODAY + timedelta(days) for days in range(-7, 2)]
STORED_DATES = len(OPEN_DATES) + 28
CONNECTIONS = 64
# More than any machine is expected to reach, so that no play is answered twice.
MOST_ANSWERS_A_SECOND = 40_000

LEAST_PUZZLE_SHARE = 0.5
LEAST_ANSWERS_A_SECOND = 2000
MOST_MEGABYTES = 150

ANSWER_SCRIPT = """
local tokens, paths, bodies, sent = {}, {}, {}, 0
function init(files)
  for token in io.lines(files[1]) do tokens[#tokens + 1] = token end
  for line in io.lines(files[2]) do
    paths[#paths + 1], bodies[#bodies + 1] = line:match("(%S+) (.*)")
  end
end
function request()
  local player, round = sent % #tokens, math.floor(sent / #tokens)
  local day = (player + round) % #paths + 1
  sent = sent + 1
  local headers = {Authorization = "Bearer " .. tokens[player + 1]}
  return wrk.format("POST", paths[day], headers, bodies[day])
end
"""


@dataclass
class Server:
    pid: int
    address: str
    start_seconds: float

    def call(self, method: str, path: str) -> Any:
        with closing(http.client.HTTPConnection(self.address)) as connection:
            connection.request(method, path)
            return json.load(connection.getresponse())

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        return number(r"VmHWM:\s+(\d+)", Path(f"/proc/{self.pid}/status").read_text()) * 1024 / 1e6


@dataclass
class Load:
    requests: int
    rate: float
    cpu_microseconds: float
    slowest_percent: str


def number(pattern: str, text: str) -> float:
    return float(re.findall(pattern, text)[0])


def query(folder: Path, statement: str) -> list[Any]:
    with closing(sqlite3.connect(folder / "hapax.db")) as db, db:
        return db.execute(statement).fetchall()


@contextmanager
def serve(folder: Path) -> Iterator[Server]:
    flags = ["--listen", "127.0.0.1:0", "--clock", CLOCK, "--site-key", "load", "--log", "warn"]
    began = time.monotonic()
    command = [HAPAX, "serve", "--data", str(folder), *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            address = process.stdout.readline().strip().removeprefix("Serving on http://")
            require(bool(address), "the server did not start")
            server = Server(process.pid, address, time.monotonic() - began)
            while query(folder, "SELECT count(*) FROM days")[0][0] < STORED_DATES * len(KINDS):
                time.sleep(0.5)
            yield server
        finally:
            process.terminate()


def wrk(server: Server, seconds: int, path: str, *script: str) -> Load:
    before = server.cpu_seconds()
    shape = ["-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout", "10s", "--latency"]
    report = run(["wrk", *shape, f"http://{server.address}{path}", *script]).out
    require("Non-2xx" not in report and "Socket errors" not in report, f"failures:\n{report}")
    requests = int(number(r"(\d+) requests in", report))
    return Load(
        requests=requests,
        rate=number(r"Requests/sec:\s+([\d.]+)", report),
        cpu_microseconds=(server.cpu_seconds() - before) / requests * 1e6,
        slowest_percent=re.findall(r"99%\s+(\S+)", report)[0],
    )


def answers(server: Server, folder: Path, seconds: int) -> Load:
    """Solves the open days, with enough new players that every answer is a first solve."""
    paths = [f"/api/v1/daily/{day}/{kind}" for day in OPEN_DATES for kind in KINDS]
    puzzles = json_lines([server.call("GET", path)["puzzle"] for path in paths])
    verdicts = hapax("check --json -", puzzles).lines()
    bodies = [json.dumps({"attempt": verdict["answer"]}) for verdict in verdicts]
    with ThreadPoolExecutor(16) as pool:
        wanted = range(MOST_ANSWERS_A_SECOND * seconds // len(paths))
        tokens = list(pool.map(lambda _: server.call("POST", "/api/v1/players")["token"], wanted))

    script, token_list, answer_list = (folder / name for name in ["wrk.lua", "tokens", "answers"])
    script.write_text(ANSWER_SCRIPT)
    token_list.write_text("\n".join(tokens))
    answer_list.write_text("\n".join(f"{p}/answer {b}" for p, b in zip(paths, bodies, strict=True)))

    count = "SELECT count(solved_at) FROM plays"
    before = query(folder, count)[0][0]
    load = wrk(server, seconds, "/", "-s", str(script), "--", str(token_list), str(answer_list))
    solves = query(folder, count)[0][0] - before
    require(solves >= load.requests, f"{load.requests} answers were acknowledged, {solves} stored")
    return load


def add_plays(folder: Path, plays: int) -> None:
    """Adds players who have each played every open day, until there are this many plays."""
    missing = plays - query(folder, "SELECT count(*) FROM plays")[0][0]
    players = -(-missing // (len(OPEN_DATES) * len(KINDS)))
    board = json.dumps({"format": 1, "marks": [[row, row] for row in range(30)]})
    query(
        folder,
        f"""WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {players})
        INSERT INTO players SELECT lower(hex(randomblob(8))), 1, 0 FROM n""",
    )
    query(
        folder,
        f"""INSERT INTO plays (player, slot, kind, started_at, solved_at, on_the_day, board)
        SELECT id, date, kind, 0, 300000, 1, '{board}' FROM players, days
        WHERE created_at = 0 AND date <= '{OPEN_DATES[-1]}' ORDER BY id""",
    )


def measure(folder: Path, seconds: int) -> bool:
    """Prints one site's figures, and says whether they meet the targets."""
    with serve(folder) as server:
        plays = query(folder, "SELECT count(*) FROM plays")[0][0]
        print(f"{plays:,} stored plays; listening after {server.start_seconds:.2f} s")
        health = wrk(server, seconds, "/healthz")
        puzzle = wrk(server, seconds, f"/api/v1/daily/{TODAY}/grid")
        judged = answers(server, folder, seconds)
        megabytes = server.peak_megabytes()
    for name, load in [("/healthz", health), ("Sunday's grid", puzzle), ("answers", judged)]:
        print(
            f"  {name:14}{load.rate:9,.0f} a second{load.cpu_microseconds:6.0f} µs of CPU each"
            f"   99% within {load.slowest_percent}"
        )
    share = puzzle.rate / health.rate
    print(f"  the puzzle at {share:.0%} of the rate of /healthz; peak memory {megabytes:.0f} MB")
    return (
        share >= LEAST_PUZZLE_SHARE
        and judged.rate >= LEAST_ANSWERS_A_SECOND
        and megabytes < MOST_MEGABYTES
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seconds", type=int, default=5, help="the length of each run")
    parser.add_argument("--plays", type=int, default=1_000_000, help="plays on the second site")
    parser.add_argument(
        "--folder", help="a folder on the disk to measure; by default, a temporary one"
    )
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=args.folder) as name:
        new = measure(Path(name), args.seconds)
        add_plays(Path(name), args.plays)
        busy = measure(Path(name), args.seconds)
    require(new and busy, "a target was missed")


if __name__ == "__main__":
    main()
