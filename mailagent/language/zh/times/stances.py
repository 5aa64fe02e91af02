"""The words by which a mail does not mean the change that it seems to ask for."""

from mailagent.language.pattern import Pattern
from mailagent.language.topics.times.stances import Stances
from mailagent.language.zh.times.terms import THINGS

STANCES = Stances(
    changes=Pattern(r"取消|改(?![善進版變])|延[後期到]|推遲|挪"),
    cancels=Pattern(r"取消"),
    keeps=Pattern(
        r"(?:不用|不必|不需要?|無需|(?<!要)不要|(?<![分特個])別|不會|(?<!有)沒有)(?:取消|改期|改時間|延期)|"
        r"(?:^|(?<=[,。\n就間那]))不(?:用|必)?改了|不取消了|(?:照|按|按照|維持|保持|還是|用)原(?:來|本|定|"
        r"訂|先)?的?(?:時[間段]|計[畫劃]|安排)"
    ),
    otherwise=Pattern(r"如果|若|要是|不然|否則|或|的話|不行|無法|不能|沒辦法"),
    perhaps_changes=Pattern(r"(?:可能|也許|或許|說不定)[會要得需必須]{0,3}(?:取消|改期|延期)"),
    condition=Pattern(r"如果|假如|萬一|要是|若"),
    polite_condition=Pattern(r"(?:如果|若)(?:可以|方便|造成|有不便)"),
    asks_whether=Pattern(r"(?:是不是|是否|有沒有)已?經?取消|取消了[嗎沒]"),
    not_yet=Pattern(
        r"[你您](?:不用|不必|無需)(?:參加|出席)|先(?:別|不要|不用)(?:定|訂|排|約|敲)|還(?:不能|無法|"
        r"沒辦法)確[定認]"
    ),
    withdraws=Pattern(r"(?<![預計打結估])算了"),
    thing_cancelled=Pattern(rf"(?:{THINGS})[被已經先]{{0,2}}取消|取消了?(?:{THINGS})"),
    cannot_come=Pattern(r"無法|沒辦法|不能|不克|不了|不開|趕不|來不及|改天"),
    goes_ahead=Pattern(r"照常(?:進行|舉行|召?開)|你們先開|不用等[我他她]"),
    new_place=Pattern(
        r"(?:改|換|移)[成為到在至用]?(?:線上|視[訊頻]|電話|[^,。]{0,6}(?:會議室|辦公室|樓))|"
        r"地點[^,。]{0,2}(?:改|換|變更)"
    ),
    moved_thing=Pattern(
        r"([交出到送]貨|交期|截止|期限|上線|發布|付款)(?:時間|日期?)?[^,。]{0,4}(?:改|延|提前|推遲)"
    ),
)
