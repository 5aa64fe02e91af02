"""The words of automatic replies and away notices."""

from mailagent.language.topics.auto_replies import AutoReplies

WORDS = AutoReplies(
    label=r"[\w ]{0,12}自[動动](?:回[覆复]|答[覆复])",
    away_subject="休假|不在",
    says_so="[這这此][是為为].{0,24}自[動动]回[覆复]",
    away="(?:本人|我).{0,30}(?:休假|不在[辦办]公室|出差)",
    stock_phrase="(?:急事|[緊紧]急).{0,12}(?:[聯联][絡繫系]|洽)|[無无]法.{0,6}回[覆复]",
    personal="但|可以",
    receipt="已收到您的",
    quote_start="[寫写]道",
    do_not_reply=(r"[請请]?(?:勿|不要)(?:直接)?回[覆复信](?:[此本][郵邮信]件?)?"),
    unattended=(r"[此本這这].{0,10}系[統统]自[動动]|[此本](?:信箱|[郵邮]箱)[無无]人"),
)
