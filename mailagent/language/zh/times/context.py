"""The words that relate a time to the other times of the mail, and set its week or its half of the day."""

from mailagent.language.pattern import Pattern
from mailagent.language.topics.times.context import Context

CONTEXT = Context(
    contingency=Pattern(r"(?:如果|若|如|萬一)遇?(?:下雨|雨天?|颱風|天[氣候]不[佳好])|雨天備案|遇雨"),
    has_gap=Pattern(r"我的?空檔(?:是|在|有)"),
    habitual=Pattern(r"通常|平常|一般|每天"),
    alternative=Pattern(r"或|不然|否則|也|備[案選]"),
    retracts=Pattern(r"更正|[寫打說記]錯|不對|等等|抱歉|不好意思"),
    corrects=Pattern(r"(?:我[是說指]{1,2}的?是?|更正|[寫打說]錯了?|不對)[ ,:!-]*是?$"),
    leads_to=Pattern(r"所以|因此"),
    contrast=Pattern(r"但|不過|可是"),
    wishes=Pattern(r"希望|想"),
    apology=Pattern(r"不便|見諒"),
    still_is=Pattern(r"目前|現在是"),
    has_moved=Pattern(r"更新|變更|異動|更正"),
    qualifies=Pattern(r"的"),
    gives_up=Pattern(r"取消|不開|停|改|延|推|挪"),
    event=Pattern(r"上線|發布|發票|訂單|報告|出貨|活動"),
    prepares=Pattern(r"準備|事先|先"),
    arrives=Pattern(r"抵達|落地|回[國台來]|到"),
    visits=Pattern(r"[到來在去回]"),
    away=Pattern(r"[出公]差|[請休放]假|不在"),
    ours=Pattern(r"[我你您咱]"),
    moves_sooner=Pattern(r"提[前早]|往前"),
    moves_later=Pattern(r"延|推[遲後到]|往後"),
    event_before=Pattern(
        r"(?:[之以]?後|[過放]完[^,。]{1,4}|那一?週|當週)的(?:第一個|那個)?$|月[底初中]的?(?:那個)?$"
    ),
    some=Pattern(r"[找挑選]一?個$|的$"),
    returns_after=Pattern(r"才?(?:回[來國台到]|抵達|銷假)"),
    names_a_day=Pattern(r"[月週年節假]|那天|哪天|當天|[前後]一天"),
    evening=Pattern(r"晚[餐飯宴]|聚餐|喝一杯|尾牙|宵夜"),
    morning=Pattern(r"早[餐會飯]|晨會"),
    availability=Pattern(r"有空|都可以|都行|皆可|均可|都方便|都ok|空檔"),
    own_availability=Pattern(
        r"我[^,。你您]{0,30}(?<!沒)有(?:空|時間)(?!嗎)|我[^,。]{0,4}(?:有空|方便|可以)的時[間段]"
    ),
    any_time=Pattern(r"任何時[間段]|隨時|任[一選意]|找個?時間|之間|都有空|都可以|都行|皆可|均可"),
    suits=Pattern(r"可以|方便"),
)
