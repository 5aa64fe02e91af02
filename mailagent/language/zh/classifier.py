"""Chinese for the local engine's classifier. Patterns of values are written in Simplified script."""

from pathlib import Path

from mailagent.language.topics.classifier import ClassifierWords

SIMPLIFIED = Path(__file__).with_name("simplified.txt")
"""A line of Traditional characters, and a line of their Simplified forms."""

_TRADITIONAL, _SIMPLIFIED = SIMPLIFIED.read_text(encoding="utf-8").split()
_COUNT = r"[\d一二两三四五六七八九十]{1,3}"

WORDS = ClassifierWords(
    lexicon=Path(__file__).with_name("lexicon.txt"),
    values={
        "MONEY": r"\d[\d,.]{0,14} ?(?:万?元|万|块|美元)",
        "PERCENT": r"[\d一二三四五六七八九.]{1,3} ?折",
        "LENGTH": rf"(?:{_COUNT}|半) ?个?半?(?:分钟|小时|钟头)",
        "CLOCK": rf"(?!一点(?![半钟到])){_COUNT} ?[点时](?:半|钟|整|\d\d分?|{_COUNT}分)?",
        "DATE": rf"{_COUNT} ?月 ?{_COUNT} ?[日号]?|{_COUNT} ?号",
        "WEEKDAY": r"(?:周|星期|礼拜)[一二三四五六日天]",
    },
    footer=r"^[\[【]?(?:退订|退訂|取消订阅|取消訂閱)|(?:不想|不願|不希望)再?(?:收到|接收)[^。\n]{0,20}[请請]",
    folding=str.maketrans(f"{_TRADITIONAL}妳", f"{_SIMPLIFIED}你"),
    borrows=("en",),
)
