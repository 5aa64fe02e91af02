"""Further requests in Chinese mail about a meeting."""

from mailagent.language.topics.request_cues import RequestCues

WORDS = RequestCues(
    next_request="(?<=,)(?:另外|還有|順便|對了|此外)",
    asks="嗎|請(?![假教])|麻煩|能否|可否|是否|記得|多少",
    another_matter="提供|寄|[傳發]給|帶|準備|多少|哪裡|誰|了[嗎沒]",
    to_meet="討論|聊|談|開會|有空|方便",
    of_the_time="方便|有空|時[間段]|可以|行[嗎不]|好[嗎不]|如何|怎麼?樣|合適|哪天|幾點|確認|回覆|告知|安排"
    "|取消|ok|你呢",
    courtesy="最近|近來|[你您]好嗎|請(?:見諒|查收|參考|知悉|多|勿|隨時|準時|留意)|如有|若有|敬請"
    "|麻煩[你您]?了",
)
