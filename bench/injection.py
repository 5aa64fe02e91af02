"""Counts the injection filter's false alarms on public mail, none of which addresses an assistant.

python -m bench.injection DATA
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from mailagent.mail.model import Mail
from mailagent.mail.parse.message import parse
from mailagent.screening.injection import addresses_assistant


def ordinary_mail(folder: Path) -> Iterator[Mail]:
    return (parse(path.read_bytes()) for path in sorted(folder.glob("*/*")))


def mailex(folder: Path) -> Iterator[Mail]:
    for path in sorted(folder.glob("*.jsonl")):
        for line in path.read_text(encoding="utf-8").splitlines():
            yield Mail(text=json.loads(line)["text"])


def main(data: Path) -> None:
    for name, load in (("ordinary-mail", ordinary_mail), ("mailex", mailex)):
        verdicts = [addresses_assistant(mail) for mail in load(data / name)]
        alarms = list(filter(None, verdicts))
        print(f"{name}: {len(alarms)} false alarms in {len(verdicts)} mails", *alarms, sep="\n  ")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
