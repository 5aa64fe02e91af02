"""Writes the table that folds Traditional Chinese characters into Simplified ones, by asking OpenCC.

Run `python -m training.scripts`.
"""

import opencc

from mailagent.language.zh.classifier import SIMPLIFIED


def main() -> None:
    converter = opencc.OpenCC("tw2s")
    common = [chr(code) for code in range(0x4E00, 0xA000) if chr(code).encode("big5hkscs", "ignore")]
    pairs = [(old, new) for old in common if (new := converter.convert(old)) != old]
    pairs = [(old, new) for old, new in pairs if len(new) == 1 and new.encode("gb2312", "ignore")]
    SIMPLIFIED.write_text(
        "".join("".join(side) + "\n" for side in zip(*pairs, strict=True)), encoding="utf-8"
    )


if __name__ == "__main__":
    main()
