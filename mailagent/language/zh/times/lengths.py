"""The words around a length, which make it the meeting's, a shift, or neither."""

from mailagent.language.pattern import Pattern
from mailagent.language.topics.times.lengths import Lengths
from mailagent.language.zh.numerals import NUMBER

LENGTHS = Lengths(
    spent_before=Pattern(r"(?:當機|斷線|停電|等|塞車?)了 ?$"),
    spent_after=Pattern(r" ?(?:的?時間)?來?(?:回[覆復信]|填|投票|閱讀|報名)|的?(?:問卷|影片)"),
    no_length_before=Pattern(
        r"(?:提[前早]|延[後遲誤]|推[遲後]|[晚早每等]|遲到|車程|花了|超過|往[前後].?) ?$"
    ),
    no_length_after=Pattern(r" ?(?:[之以]?[前內]|的?[車路]程|時差)"),
    days=Pattern(r"天(?![一二三四五六日後])"),
    weeks=Pattern(r"週(?![一二三四五六日後])|星期(?![一二三四五六日後])|禮拜(?![一二三四五六日後])"),
    count=Pattern(rf"({NUMBER})個?$"),
    shift_before=Pattern(
        r"(?:提[前早]|延[後遲期]?|順延|推[遲後]|往[前後][挪移延推調]?|[晚早])(?:個|大約|約)? ?$"
    ),
    arrival=Pattern(
        r"到(?![\d一二兩三四五六七八九十上下週])|[^,。?]{0,12}(?:報到|到[場達]|抵|入場|進[場入]|通知|告知|"
        r"上線|準備|登入|過?來|集合|簽到|寄|提[供交])"
    ),
    sooner=Pattern(r"前|早"),
    later=Pattern(r"[延遲後晚]"),
)
