"""Chinese yes-or-no questions about a text."""

from mailagent.language.topics.yes_no import YesNoWords

_IT = (
    r"(?:[這这那]封?)?(?:信件?|[郵邮]件|回[覆复信]|[內内]容|[對对]方|他們|他们|他|她)?[裡里中]?"
    r"(?:是否|是不是|有[沒没]有|有|是)?"
)

WORDS = YesNoWords(
    asks_if_mentioned=rf"{_IT}(?:提到|提及|包含)了?(.+?)[嗎吗]?",
    asks_if_positive=rf"{_IT}(?:正面|肯定|好消息|同意|答[應应]|接受|批准)[的了]?[嗎吗]?",
    asks_if_negative=rf"{_IT}(?:[負负]面|否定|[壞坏]消息|拒[絕绝]信?|婉拒)[的了]?[嗎吗]?",
    accepts=r"同意|接受|批准|通[過过]|[錄录]取|好消息|[沒没][問问][題题]",
    hedges=r"但|不[過过]|可能|也[許许]",
)
