"""A text folded into the one spelling that the rules know, with the way back to the words as written."""

import re
from bisect import bisect_right
from functools import cached_property
from itertools import pairwise

# The characters that the grammar's own words are written with, in both scripts.
_SIMPLIFIED = (
    "够呛紧"
    "亚占来仓个们伦备传儿内两别则刚动务区参问单吗国圆图执报场审写对届几厂厅后从应换于时昼暂历会东业楼"
    "标样机档柜欧没准沟温满湾为无营尔当发盘确矶礼种节简约纽结给经维线练缴续腊临与兴举旧华万兰处号冲补"
    "里见视订计讯讨训记访诉诊评试话该认误说课调谈请谅论谢识议变货贵赶车较转办农这周进过达适迟选还边医"
    "针银错钟铁门开间关陆随离电韩项顺预顿头频题飞饭馆马么点复划带烦画许谁销须"
)
_TRADITIONAL = (
    "夠嗆緊"
    "亞佔來倉個們倫備傳兒內兩別則剛動務區參問單嗎國圓圖執報場審寫對屆幾廠廳後從應換於時晝暫曆會東業樓"
    "標樣機檔櫃歐沒準溝溫滿灣為無營爾當發盤確磯禮種節簡約紐結給經維線練繳續臘臨與興舉舊華萬蘭處號衝補"
    "裡見視訂計訊討訓記訪訴診評試話該認誤說課調談請諒論謝識議變貨貴趕車較轉辦農這週進過達適遲選還邊醫"
    "針銀錯鐘鐵門開間關陸隨離電韓項順預頓頭頻題飛飯館馬麼點覆劃帶煩畫許誰銷須"
)
_FOLD = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    **str.maketrans(_SIMPLIFIED + "臺復", _TRADITIONAL + "台覆"),
    **dict.fromkeys(map(ord, "‐‑‒–—―−~～〜"), ord("-")),
    **dict.fromkeys(map(ord, "\t\r*\u00a0\u2009\u202f\u3000"), ord(" ")),
    **dict.fromkeys(map(ord, "‘’"), ord("'")),
    **dict.fromkeys(map(ord, "︰∶﹕"), ord(":")),
    **str.maketrans("【】〔〕[]", "()()()"),
}
_LOWER = {code: code + 32 for code in range(ord("A"), ord("Z") + 1)}
_SPACES = re.compile(r" {2,}")
_HAN = re.compile(r"[\u4e00-\u9fff]")
_KANA = re.compile(r"[\u3040-\u30ff]{2}")
_ENGLISH = re.compile(
    r"\b(?:the|you|u|to|can|could|about|with|it|works?|meet|meeting|call|free|let'?s|and|please)\b"
)
_ITEM = re.compile(r"\s*(?:[-*•·>]|\(?\w[.)]\s|[A-Z]\w*(?: \w+)?:\s)")
_CLOCK = re.compile(r"\d:\d\d(?: ?[AaPp][Mm])?$")
_END_OF_RANGE = re.compile(r"- ?\d\d?:\d\d")
_WRAPPED_FROM = 58
STRUCK = re.compile(r"(?<!~)~~(?=[^\s~])([^~]{1,400})(?<!\s)~~")


class Passage:
    """`text` is in lower case, Traditional script and half width, with single spaces and no soft wraps."""

    def __init__(self, written: str, hide_struck: bool = False) -> None:
        self.written = written
        if hide_struck:
            written = STRUCK.sub(lambda struck: " " * len(struck[0]), written)
        self._cuts = [0]
        self._removed = [0]
        self.cased = _SPACES.sub(self._collapse, _unwrap(written).translate(_FOLD))
        self.text = self.cased.translate(_LOWER)

    def _collapse(self, run: re.Match[str]) -> str:
        self._cuts.append(run.start() + 1 - self._removed[-1])
        self._removed.append(self._removed[-1] + len(run[0]) - 1)
        return " "

    @cached_property
    def chinese(self) -> bool:
        return bool(_HAN.search(self.text))

    @property
    def is_foreign(self) -> bool:
        """Has words, but none that shows it to be English or Chinese."""
        if self.chinese:
            return bool(_KANA.search(self.text))
        return len(self.text.split()) > 4 and not _ENGLISH.search(self.text)

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where `text[start:end]` stands in the text as written."""
        first, last = (at + self._removed[bisect_right(self._cuts, at) - 1] for at in (start, end - 1))
        return first, last + 1

    def words(self, start: int, end: int) -> str:
        return self.written[slice(*self.span(start, end))]

    def before(self, at: int, reach: int = 40) -> str:
        return self.text[max(0, at - reach) : at]


def _unwrap(text: str) -> str:
    """Turns into a space each line break that a mail program put inside a sentence."""
    lines = text.split("\n")
    joined = [lines[0]]
    for above, line in pairwise(lines):
        above = above.rstrip()
        runs_on = len(above) >= _WRAPPED_FROM or (len(above) > 25 and line[:1].islower())
        ends_a_range = _END_OF_RANGE.match(line) and _CLOCK.search(above[-9:])
        wrapped = runs_on and line.strip() and above[-1] != ":" and (ends_a_range or not _ITEM.match(line))
        joined += [" " if wrapped else "\n", line]
    return "".join(joined)
