"""The words by which a mail server says that it could not deliver a mail."""

from mailagent.language.topics.bounces import Bounces

WORDS = Bounces(
    subject=(
        "[無无]法(?:傳遞|传递|投[遞递]|送[達达]|傳送|发送)|未[傳传][遞递]|退信"
        "|(?:[傳传][送遞递]|投[遞递]|[發发]送)失[敗败]"
    ),
    failure="[郵邮]件.{0,20}(?:[無无]法|未能|退回)|退信原因",
    cause="不存在|已[滿满]",
    still_trying="延[遲迟]",
)
