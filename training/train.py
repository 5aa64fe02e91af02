"""Trains the model of the `local` engine and writes it into the package. `README.md` says what DATA holds."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from mailagent.engines.local.encoder import Encoder
from mailagent.engines.local.model import BLEND_FILE, FOLDER, LINEAR_FILE
from training.calibrate import calibration_groups, fit_blend
from training.corpus import Corpus
from training.fit_linear import fit_linear
from training.public import intent_sentences
from training.real_corpus import real_corpus
from training.written import written


def whole_corpus(data: Path) -> Corpus:
    return real_corpus(data) + intent_sentences(data) + written()


def train(corpus: Corpus, folder: Path, *, keep_encoder: bool) -> None:
    """Both halves learn without the calibration mail. After the blend, the linear half learns that too."""
    groups = calibration_groups(corpus)
    rest = corpus.without(groups)
    linear = fit_linear(rest)
    if not keep_encoder:
        from training.fit_encoder import fit_encoder

        fit_encoder(rest.mails, linear, folder)
    blend = fit_blend([sample for sample in corpus.mails if sample.group in groups], linear, Encoder(folder))
    (folder / BLEND_FILE).write_text(json.dumps(asdict(blend)) + "\n")
    (folder / LINEAR_FILE).write_bytes(fit_linear(corpus).to_bytes())


def data_folder(text: str) -> Path:
    for name in ("real-inbox", "mailex", "intent-sentences", "ordinary-mail"):
        if not (Path(text) / name).is_dir():
            raise argparse.ArgumentTypeError(f"{text} has no folder {name}")
    return Path(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=data_folder)
    parser.add_argument("--keep-encoder", action="store_true", help="train only the rest, without PyTorch")
    arguments = parser.parse_args()
    corpus = whole_corpus(arguments.data)
    print(f"{len(corpus.mails)} mails and {len(corpus.sentences)} sentences", flush=True)
    train(corpus, FOLDER, keep_encoder=arguments.keep_encoder)


if __name__ == "__main__":
    main()
