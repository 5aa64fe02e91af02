"""The forms of typed request in Chinese."""

import re

from mailagent.language.topics.request_forms import AMOUNT, LENGTH, RequestForms


def _question(found: re.Match[str]) -> str:
    opening = "想請教" if found["verb"] in ("問", "詢問") else "想请教"
    return f"{opening}{found['say'].strip(' ?？.')}？"


_FORMS = {
    "needs_me": ("有?什[麼么]事?(?:需要|要|等)我.{0,4}",),
    "explain": ("[為为]什[麼么].{0,4}",),
    "wrote_back": (
        "(?:看看?|查一?下|確認|确认)?(?P<who>.+?)"
        "(?:(?:有[沒没]有|是否)回[信覆复]|有回[信覆复][嗎吗]|回[信覆复]了[嗎吗沒没]有?)",
    ),
    "answer_meeting": (
        r"(?P<verb>暫定接受|暂定接受|接受|答應|答应|婉拒|拒絕|拒绝)\s*(?P<what>.*?)(?:\s*[:：]\s*(?P<say>.+))?",
    ),
    "reply": ("(?:回[覆复]|回信[給给]|告[訴诉]|跟)(?P<who>.*?)(?:[說说][:：，]?|[:：，]|(?=我))(?P<say>.+)",),
    "ask_them": ("(?P<verb>詢問|询问|問|问)(?P<who>他們|他们|他|她|對方|对方)(?P<say>.+)",),
    "right_now": ("我?[現现]在有空[嗎吗]?",),
    "free_time": (
        "(?!告[訴诉]|回[覆复]|跟|[詢询]?[問问]|[a-z]|[他她]).*(?:有空|有[沒没]有空|空[檔档閒闲]).*",
    ),
    "agenda": (".*有(?:什[麼么]|哪些)(?:行程|安排|會議?|会议?)[嗎吗呢]?",),
    "when_is": ("(?P<what>.+?)是?(?:什[麼么][時时]候|[幾几][點点])",),
    "workday": ("(?P<what>.+?)(?:要上班|放假|是工作日|是假日)[嗎吗]",),
    "look_up": (
        "上[網网](?:查|搜尋|搜索)(?:一下)?(?P<what>.+)",
        "查一?下(?P<what>.+(?:是做什[麼么]的|在做什[麼么]))",
    ),
    "send_later": (
        "(?!.*(?:不要|[別别]))(?P<what>.+?)再?(?:寄出|發送|发送|送出)",
        "(?!.*(?:不要|[別别]))(?P<what>.+?(?:寄出|發送|发送|送出).*(?:草稿|回[覆复信]))",
    ),
    "move": ("[把將将]?(?P<what>.+?)(?:[改移挪延]|延[後后]|提[前早])[到至成](?P<to>.+)",),
    "resize": (f"[把將将]?(?P<what>.+?)(?P<way>延[長长]|[縮缩]短) ?(?P<amount>{LENGTH})",),
    "shift": (
        "[把將将]?(?P<what>.+?)(?P<way>提[前早]|延[後后遲迟期]|[順顺]延|推[遲迟後后]|往[前後后][挪移延推調调]?)"
        f" ?(?P<amount>{AMOUNT})",
    ),
    "cancel": ("(?:取消|刪除|删除)(?P<what>.+)", "[把將将](?P<what>.+?)(?:取消|[刪删][除掉])"),
    "schedule": ("(?:安排|[預预][約约]|新增)(?P<what>.+)", "(?P<what>[和跟與与].+?[約约].+)"),
    "find": ("(?:找|搜尋|搜索|查找)(?:一下)?(?P<what>.+)",),
}

WORDS = RequestForms(
    forms=_FORMS,
    messages={"reply": lambda found: found["say"], "ask_them": _question},
    condition_as_question=lambda test: f"{test}？",
)
