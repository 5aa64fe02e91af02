"""The words inside typed requests, in Chinese."""

from mailagent.language.topics.request_words import RequestWords

_WITH = "[和跟與与]"
_HAN = r"[\u4e00-\u9fff]"

WORDS = RequestWords(
    clause_break="[。？！；]|，(?:並且?|并且?|再)?",
    then="[，。]?(?:然後|然后)",
    dictation="：|跟.{1,8}[說说]|告[訴诉]",
    filler="請問|请问|請|请|幫我|帮我|麻煩|麻烦|就|那就",
    condition=(r"(?:如果|若)\s*(?P<test>.+?)(?:的話|的话)?(?:就(?P<rest>.+))?",),
    otherwise="否則|否则|不然",
    yes="有|是",
    no="[沒没]有?|不是",
    free="我?有空",
    negation="我?(?:先|暫時|暂时)?(?:不要|不用|不必|[別别])",
    approve="批准",
    series="每",
    qualifier="不要|除了|除非|但是?|或者?|(?<![時时鐘钟天週周])[之以][前後后]",
    pronoun=(
        "(?:他們|他们|他|她|對方|对方|這封|这封|這個|这个|那家|那間|那个|那個)?"
        "(?:信|郵件|邮件|公司|會議|会议|邀請|邀请|草稿)?"
    ),
    stop_word="關於|关于|有關|有关|的|郵件|邮件|來信|来信|信件|信$|會議|会议|邀請|邀请|[「」]",
    sender=("(?:來自|来自)(?P<who>.+?)(?=的|$)", "^(?P<who>.+?)[寄發发][來来]?的"),
    search_filters={"is:unread": "未讀|未读"},
    anyone="有人",
    past_day=(r"(?<![:\"])(?P<day>[今昨]天)",),
    today="今天",
    and_="[和跟]",
    several_people="大家|所有人",
    meeting_answers={"tentative": "暫定|暂定", "decline": "拒"},
    several_meetings="所有|全部",
    what_they_do=("(?P<who>.+?)(?:是做什[麼么]的|在做什[麼么])",),
    send_filler="再?(?:寄出|發送|发送|送出)[給给]?|的(?:草稿|回[覆复信])",
    with_people=(f"{_WITH}(?P<who>.+?)(?=[開开]|的|[見见]面|[約约]|吃|$)",),
    people_separator=f"、|{_WITH}",
    agenda_filler="我|有|什[麼么]|哪些|行程|安排|[會会][議议]?|的|[嗎吗還还看]",
    day_off="放假|假日",
    needs_time="新增",
    before_length="(?:[為为]期|[時时][長长])?",
    after_length="的",
    unread_length=(
        r"[\d幾几十百千][個个]?(?:小[時时]|分[鐘钟]|[鐘钟][頭头])"
        r"|(?<![週周期拜])[零一二三四五六七八九十百千]\0|\0零"
    ),
    title_filler=(
        r"^(?:一[個个場场]|的)\s*\b",
        rf"^(?P<keep>{_WITH}.+?)[約约]\s*",
        f"(?<={_HAN}) (?={_HAN})",
    ),
    earlier="前|早",
    later="[延遲迟後后晚]",
    shorter="[縮缩]",
    event_filler=rf"{_WITH}|^我|[的\s][會会]$",
    not_one_event="所有|全部|信$|郵件|邮件|草稿",
    next_event="下一?[個个場场]",
    last_event="上一?[個个場场]",
)
