"""The rows on the `local` engine: reading one mail, and all of its triage."""

import shutil
import statistics
import subprocess
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from bench.figures import Figure, duration, p95, seconds, within
from bench.homes import MAILAGENT, NOW, environment_of
from mailagent.config.user import UserConfig
from mailagent.engines.base import Case, Meter
from mailagent.engines.evaluation.labelled import load
from mailagent.engines.local.engine import LocalEngine
from mailagent.mail.parse.message import parse
from mailagent.times.context import time_context

USER = UserConfig(timezone="America/Chicago", region="US")


def engine_rows(folder: Path, data: Path | None) -> Iterator[Figure]:
    """From the parsed mail to its reading, the time grammar included."""
    ours = sorted((Path(__file__).parent / "data").glob("*-dev.jsonl"))
    sets = {"`bench/data`": [one.mail for path in ours for one in load(path, USER)]}
    if files := sorted(data.glob("ordinary-mail/*/*.txt")) if data else []:
        sets["SpamAssassin's lists and newsletters"] = [parse(path.read_bytes()) for path in files]
    engine = LocalEngine()
    for name, mails in sets.items():
        cases = [Case(mail, time_context(mail, USER, NOW)) for mail in mails]
        times = [seconds(partial(engine.read, case, Meter())) for case in cases]
        measure = f"`local` reads a mail, median of {len(times)} from {name}"
        yield within(measure, statistics.median(times), 0.010, note=f"p95 {duration(p95(times))}")
    if files:
        yield _triage(folder, files)


def _triage(folder: Path, files: list[Path]) -> Figure:
    """The whole process, with its start, the trace and the drafts."""
    for part in ("cur", "new", "tmp"):
        (folder / "mail" / part).mkdir(parents=True)
    for number, path in enumerate(files):
        shutil.copy(path, folder / "mail" / "new" / str(number))
    account = f'[[account]]\nname = "bench"\naddress = "me@example.com"\nmaildir = "{folder}/mail"\n'
    (folder / "config.toml").write_text(f'[agent]\nengine = "local"\n\n{account}')
    run = partial(subprocess.check_output, env=environment_of(folder), text=True)
    run([*MAILAGENT, "sync"])
    start = time.perf_counter()
    count = run([*MAILAGENT, "triage", "--json", "--since", "1970-01-02"]).count("\n")
    each = (time.perf_counter() - start) / count
    return Figure(f"`mailagent triage` on {count} of those, whole process", f"{duration(each)} a mail")
