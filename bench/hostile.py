"""The long run against a hostile model: python -m bench.hostile [RUNS]"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.agent.requests.hostile import HostileRuns
from tests.servers.messages_api import MessagesApi
from tests.servers.searxng import Searxng
from tests.servers.smtp import SmtpServer

RUNS_A_STORE = 250


def main(runs: int) -> None:
    seen: Counter[str] = Counter()
    with MessagesApi() as api, SmtpServer() as smtp, Searxng() as searxng:
        for first in range(0, runs, RUNS_A_STORE):
            with tempfile.TemporaryDirectory() as home:
                hostile = HostileRuns(Path(home), api, smtp, searxng)
                for seed in range(first, min(runs, first + RUNS_A_STORE)):
                    try:
                        hostile.run(seed)
                    except AssertionError:
                        print(f"seed {seed} broke a promise", file=sys.stderr)
                        raise
                seen += hostile.seen
    print(f"{runs} runs, no promise broken")
    for what, count in sorted(seen.items()):
        print(f"{count:7}  {what}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000)
