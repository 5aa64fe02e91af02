"""Fine-tunes the encoder, and writes it as an 8-bit ONNX network beside its tokenizer."""

import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from random import Random

import onnx
import torch
from huggingface_hub import hf_hub_download
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from mailagent.engines.local.encoder import LANGUAGE, MOST_TOKENS, NETWORK_FILE, TOKENIZER_FILE, Excerpter
from mailagent.engines.local.labels import LABELS
from mailagent.engines.local.linear import LinearModel
from training.corpus import MailSample

BASE = "sentence-transformers/all-MiniLM-L6-v2"
WEIGHTS_FILE = "encoder.weights"
EPOCHS, BATCH, RATE, HEAD_RATE = 4, 16, 1.2e-4, 2e-3
_WIDTH, _HEADS, _LAYERS = 384, 12, 6
_MASK, _FIRST_WORD = 103, 1996
_MASKED_SHARE = 0.05
_SALIENCE_NOISE = 1.5
"""The linear scorers have seen these mails, and pick their sentences better than they will a new one's."""


class _Layer(nn.Module):
    """A BERT layer. Written out, it trains twice as fast on a CPU as with PyTorch's fused attention."""

    def __init__(self, weights: dict[str, Tensor], prefix: str) -> None:
        super().__init__()
        parts = [f"{prefix}attention.self.{name}" for name in ("query", "key", "value")]
        self.attend = _loaded(nn.Linear(_WIDTH, 3 * _WIDTH), weights, *parts)
        self.merge = _loaded(nn.Linear(_WIDTH, _WIDTH), weights, f"{prefix}attention.output.dense")
        self.first_norm = _loaded(nn.LayerNorm(_WIDTH, 1e-12), weights, f"{prefix}attention.output.LayerNorm")
        self.widen = _loaded(nn.Linear(_WIDTH, 4 * _WIDTH), weights, f"{prefix}intermediate.dense")
        self.narrow = _loaded(nn.Linear(4 * _WIDTH, _WIDTH), weights, f"{prefix}output.dense")
        self.last_norm = _loaded(nn.LayerNorm(_WIDTH, 1e-12), weights, f"{prefix}output.LayerNorm")

    def forward(self, states: Tensor, present: Tensor | None) -> Tensor:
        mails, size = states.shape[0], _WIDTH // _HEADS
        query, key, value = (
            part.view(mails, -1, _HEADS, size).transpose(1, 2)
            for part in self.attend(states).split(_WIDTH, 2)
        )
        scores = query @ key.transpose(2, 3) * size**-0.5
        if present is not None:
            scores = scores.masked_fill(~present[:, None, None], -1e4)
        attended = (scores.softmax(-1) @ value).transpose(1, 2).reshape(mails, -1, _WIDTH)
        states = self.first_norm(states + self.merge(attended))
        return self.last_norm(states + self.narrow(functional.gelu(self.widen(states))))


class _Network(nn.Module):
    def __init__(self, weights: dict[str, Tensor]) -> None:
        super().__init__()
        self.words = nn.Embedding.from_pretrained(weights["embeddings.word_embeddings.weight"])
        first_segment = weights["embeddings.token_type_embeddings.weight"][0]
        self.places = nn.Parameter(weights["embeddings.position_embeddings.weight"][:128] + first_segment)
        self.norm = _loaded(nn.LayerNorm(_WIDTH, 1e-12), weights, "embeddings.LayerNorm")
        self.layers = nn.ModuleList(_Layer(weights, f"encoder.layer.{number}.") for number in range(_LAYERS))
        self.heads = nn.ModuleDict(
            {"label": nn.Linear(2 * _WIDTH, len(LABELS)), "asks": nn.Linear(_WIDTH, 1)}
        )

    def states(self, ids: Tensor, present: Tensor | None = None) -> Tensor:
        states = self.norm(self.words(ids) + self.places[: ids.shape[1]])
        for layer in self.layers:
            states = layer(states, present)
        return states

    def forward(self, ids: Tensor) -> Tensor:
        """The scores of the labels for one mail, which needs no padding."""
        states = self.states(ids)
        return self.heads["label"](torch.cat([states.mean(1), states.amax(1)], 1))


@dataclass(frozen=True)
class _Input:
    ids: list[int]
    asks: list[float]
    """For each token, 1 in a sentence that asks or arranges, 0 in another, and -1 where that is not known."""
    sample: MailSample


def fit_encoder(samples: list[MailSample], linear: LinearModel, folder: Path) -> None:
    shutil.copyfile(hf_hub_download(BASE, "tokenizer.json"), folder / TOKENIZER_FILE)
    torch.manual_seed(0)
    network, chance = _Network(load_file(hf_hub_download(BASE, "model.safetensors"))), Random(0)
    excerpter = Excerpter(folder / TOKENIZER_FILE)
    samples = [sample for sample in samples if sample.language == LANGUAGE and not sample.variant]
    # Real mail about meetings is scarce, and its kinds are the hardest to tell apart, so it is shown twice.
    samples += [sample for sample in samples if sample.real and sample.answers["meeting"]]
    saliences = [linear.score(sample.text).salience for sample in samples]
    body = [one for name, one in network.named_parameters() if one.requires_grad and "heads" not in name]
    groups = [{"params": body, "lr": RATE}, {"params": network.heads.parameters(), "lr": HEAD_RATE}]
    optimizer = torch.optim.AdamW(groups, fused=True)
    steps = EPOCHS * -(-len(samples) // BATCH)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (0.06 * steps), (steps - step) / (0.94 * steps))
    )
    for epoch in range(EPOCHS):
        inputs = [_input(*pair, excerpter, chance) for pair in zip(samples, saliences, strict=True)]
        # Mails of a length go together, so that little of a batch is padding.
        inputs.sort(key=lambda one: len(one.ids) + 8 * chance.random())
        batches = [inputs[at : at + BATCH] for at in range(0, len(inputs), BATCH)]
        chance.shuffle(batches)
        total = 0.0
        for batch in batches:
            loss = _loss(network, batch)
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
            total += loss.item()
        print(f"encoder, epoch {epoch + 1} of {EPOCHS}: loss {total / len(batches):.3f}", flush=True)
    _export(network.eval(), folder / NETWORK_FILE)


def _loaded(module: nn.Module, weights: dict[str, Tensor], *names: str) -> nn.Module:
    stacked = {part: torch.cat([weights[f"{name}.{part}"] for name in names]) for part in ("weight", "bias")}
    module.load_state_dict(stacked)
    return module


def _input(sample: MailSample, salience: list[float], excerpter: Excerpter, chance: Random) -> _Input:
    noisy = [score + chance.gauss(0, _SALIENCE_NOISE) for score in salience]
    ids, spans = excerpter.excerpt(sample.text, noisy)
    asks = [-1.0] * len(ids)
    if sample.marked or sample.label.kind == "inform":
        for sentence, start, end in spans:
            asks[start:end] = [float(sentence.text in sample.marked)] * (end - start)
    masked = [_MASK if one >= _FIRST_WORD and chance.random() < _MASKED_SHARE else one for one in ids]
    return _Input(masked, asks, sample)


def _loss(network: _Network, batch: list[_Input]) -> Tensor:
    """Being told which sentence asks teaches the network where to look."""
    length = -(-max(len(one.ids) for one in batch) // 8) * 8
    ids = torch.tensor([one.ids + [0] * (length - len(one.ids)) for one in batch])
    asks = torch.tensor([one.asks + [-1.0] * (length - len(one.ids)) for one in batch])
    present = ids != 0
    with torch.autocast("cpu", torch.bfloat16):
        states = network.states(ids, present).float()
    mean = (states * present[..., None]).sum(1) / present.sum(1, keepdim=True)
    most = states.masked_fill(~present[..., None], -1e4).amax(1)
    scores = network.heads["label"](functional.dropout(torch.cat([mean, most], 1), 0.1))
    labels = torch.tensor([LABELS.index(one.sample.label) for one in batch])
    weights = torch.tensor([min(one.sample.weight, 1.0) if one.sample.real else 1.0 for one in batch])
    by_mail = functional.cross_entropy(scores, labels, reduction="none", label_smoothing=0.03) * weights
    known = asks >= 0
    by_token = functional.binary_cross_entropy_with_logits(
        network.heads["asks"](states)[..., 0][known], asks[known], reduction="sum"
    )
    return by_mail.mean() + by_token / known.sum().clamp(min=1)


def _export(network: _Network, file: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        exact = Path(scratch) / "exact.onnx"
        example = (torch.ones(1, MOST_TOKENS, dtype=torch.long),)
        torch.onnx.export(
            network, example, exact, input_names=["ids"], dynamic_axes={"ids": {1: "tokens"}},
            dynamo=False, opset_version=17,
        )  # fmt: skip
        # Seven bits a weight, because eight can overflow on a processor without VNNI.
        quantize_dynamic(exact, exact, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
        # Weights in a file of their own are mapped into memory, so those of unused words cost none.
        file.with_name(WEIGHTS_FILE).unlink(missing_ok=True)
        onnx.save(onnx.load(exact), file, save_as_external_data=True, location=WEIGHTS_FILE)
