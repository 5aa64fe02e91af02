"""The words by which a mail answers the times that were offered."""

from mailagent.language.pattern import Pattern
from mailagent.language.topics.times.answers import Answers

ANSWERS = Answers(
    assent=Pattern(
        r"可以|沒問題|好的|^好|(?<![銀進執舉])行[,。!的]|確[認定]|同意|準時|到時|屆時|就這|方便|選|那就|"
        r"[吧好][。!]?$|ok"
    ),
    refusal=Pattern(
        r"(?<!行)不行|不太?方便|沒辦法|無法|不能|不可以|沒空|不克|恐怕|再確認|確認一下|再回覆|再看|取消|"
        r"改期|改天|不確定|幾點|[早晚]一?[點些]"
    ),
    pick=Pattern(
        r"(?:方案|選項|時段) ?([1-5a-e一二三四五])(?![a-z\d:點])|第([一二三四五1-5])(?:個|項|種|場|時段)|"
        r"(前者|後者|最後一個|[前後]面那個|[較最][早晚]的?那?個)"
    ),
    first_one=Pattern(r"前[者面]"),
    last_one=Pattern(r"後[者面]|最後"),
    earliest_one=Pattern(r"[較最]早"),
    latest_one=Pattern(r"[較最]晚"),
    former_or_latter=Pattern(r"[前後]者"),
    any_of_them=Pattern(r"(?:^|[,。]|個|時[間段]|我)都(?:可以|行|沒問題|方便)"),
    details=Pattern(r"地點|連結|議程"),
)
