"""Trains the model of the `local` engine and writes it into the package.

Run `python -m training.train DATA`, where DATA holds `mailex/`, `intent-sentences/` and `ordinary-mail/`.
"""

import argparse
from pathlib import Path

from mailagent.engines.local.model import MODEL_FILE
from training.corpus import Corpus
from training.fit import fit
from training.public import intent_sentences, mailex, ordinary_mail, read_mailex
from training.written import written


def whole_corpus(data: Path) -> Corpus:
    return mailex(read_mailex(data)) + intent_sentences(data) + ordinary_mail(data) + written()


def data_folder(text: str) -> Path:
    for name in ("mailex", "intent-sentences", "ordinary-mail"):
        if not (Path(text) / name).is_dir():
            raise argparse.ArgumentTypeError(f"{text} has no folder {name}")
    return Path(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=data_folder)
    parser.add_argument("--output", type=Path, default=MODEL_FILE)
    arguments = parser.parse_args()
    corpus = whole_corpus(arguments.data)
    size = arguments.output.write_bytes(fit(corpus).to_bytes())
    print(f"{len(corpus.mails)} mails and {len(corpus.sentences)} sentences gave {size} bytes")


if __name__ == "__main__":
    main()
