"""Days, clock times and lengths in Chinese. The text is already folded into Traditional script."""

from mailagent.language.topics.times.rules import DIGITS, Match, TokenRules, one
from mailagent.language.topics.times.values import (
    AFTERNOON,
    CLOSE,
    EVENING,
    MIDDAY,
    MORNING,
    SMALL_HOURS,
    Ahead,
    Day,
    Length,
    SameTime,
    Value,
    clock,
    full_year,
)
from mailagent.language.zh.numerals import NUMBER, NUMERALS, number

RULES = TokenRules()
_N = NUMBER
_NUMBERS = [DIGITS, *NUMERALS]
_WEEK = "(?:週|星期|禮拜)"
# 下週一起 is "together next week", and 下週日程 is "next week's schedule".
_WEEKDAY = (
    r"(?P<weekday>[二三四五六天]|一(?![起直些樣般切]|下(?!午|班)|定[要會能])|"
    r"日(?![程期])|[1-7](?![\d:/月點]))"
)
_WHICH = r"(?P<which>下下|上上|下|上|這|本|今)一?個?"
_AHEAD = {"下下": 2, "上上": -2, "下": 1, "上": -1, "這": 0, "本": 0, "今": 0}

# Words whose last character would otherwise start a time: 確認一下週三 is not 下週三.
RULES.fixed(
    "一線馬以之然最目提如底私手早",
    r"一下(?!午)|線[上下]|馬上|以[上下]|[之然最]後|[目提之]前|如[下今]|[底私]下(?!午)|手上|早上好",
)
RULES.fixed("下晚", r"下午好|晚上好")
RULES.fixed("第", rf"第 ?{_N} ?[點號天週]")
RULES.fixed(
    _NUMBERS,
    rf"{_N} ?(?:點(?:建議|意見|想法|說明|問題|原因|事項|要求|疑問|需求|注意|如下|補充|共識|結論|看法)"
    r"|號 ?(?:會議|樓|館|廳|線|門|出口|房|室|教室|桌|櫃|大樓|廠|倉|\d+ ?[樓f]))|一點點",
)
RULES.fixed("一兩三四五六七八", r"(?:一兩|兩三|三四|四五|五六|六七|七八|八九)點")
RULES.fixed("兩三四五", r"(?:(?<=[有這])|(?<=以下|下列)).點(?![半鐘到至的之以\d十]|有空|可以|方便)")
RULES.fixed("路街巷弄段道", r". ?\d{1,4} ?號")
RULES.fixed("農", rf"農曆 ?[正臘{NUMERALS}\d]{{1,2}} ?月 ?初?{_N}[日號]?", Day(unreadable=True))
RULES.fixed("初大除正", rf"(?:大年|正月)?初{_N}(?![步次])|除夕|正月{_N}", Day(unreadable=True))
RULES.fixed(
    "過春年節中端",
    r"(?:過完?年|春節|(?<![\d一二三四五六七八九十半兩幾多])年|(?<![細環情調章季])節|中秋節?|端午節?)後",
    Day(unreadable=True),
)
RULES.fixed("元", r"元旦(?:假期)?[之過]?後", Day(unreadable=True))
RULES.fixed("元", r"元旦", Day(month=1, day=1))

for _first, _ahead in {"今": 0, "明": 1, "昨": -1}.items():
    RULES.fixed(_first, r".(?:天|日|兒個?|(?=[早晚]上|[上中下]午))", Day(days_ahead=_ahead))
    RULES.fixed(_first, r".[早晨]上?", Day(days_ahead=_ahead), MORNING)
    RULES.fixed(_first, r".[晚夜]上?", Day(days_ahead=_ahead), EVENING)
RULES.fixed("本", r"本日", Day(days_ahead=0))
RULES.fixed("後", r"後[天日]", Day(days_ahead=2))
RULES.fixed("大", r"大後天", Day(days_ahead=3))
RULES.fixed("前", r"前天", Day(days_ahead=-2))
RULES.fixed("當同那", r"當[天日]|同一?[天日]|那天", Day(days_ahead=0, following=True))
RULES.fixed("隔次翌", r"隔一?天|[隔次翌]日", Day(days_ahead=1, following=True))
RULES.fixed("隔", r"隔週", Day(weeks_ahead=1, following=True))
RULES.fixed("凌半", r"凌晨|半夜", SMALL_HOURS)
RULES.fixed("上早清一朝", r"上午|早[上晨間]|清[晨早]|一大?早|朝早|上晝|早(?= ?\d|[七八九十]+點)", MORNING)
RULES.fixed("中正午", r"中午|正午|午[間休]", MIDDAY)
RULES.fixed("下午", r"下[午晝]|午後|午[餐飯]後", AFTERNOON)
RULES.fixed("傍晚夜下", r"傍晚|晚[上間]|夜[間裡晚]|下班後|晚(?= ?\d\d?[點:]|[六七八九十]+點)", EVENING)
RULES.fixed("下", r"下班(?=之?前)", CLOSE)
RULES.fixed(
    "同時老原一相",
    r"(?:同一?個?|同樣的?|相同的?|一樣的?|老)時[間段]|原時[間段](?![是為: ])|時[間段](?:維持|保持)?(?:不變|"
    r"照舊|一樣|相同)",
    SameTime(),
)


def _weekday_of(match: Match) -> int:
    return 6 if match["weekday"] in "日天" else number(match["weekday"]) - 1


@RULES.on("週星禮", rf"{_WEEK}{_WEEKDAY}")
@RULES.on("(", r"(?:(?<=[\d日號])|(?<=[\d日號] ))\( ?(?P<weekday>[一二三四五六日]) ?\)")
@RULES.on("一二三四五六", r"(?<=[週期拜][一二三四五][或、和到至-])(?P<weekday>.)(?![點時十月個號])")
def _weekday(match: Match) -> list[Value]:
    return [Day(weekday=_weekday_of(match))]


@RULES.on(
    "下上這本今",
    rf"{_WHICH}{_WEEK}(?:的?{_WEEK}(?=[一二三四五六日天]))?(?:{_WEEKDAY}|(?P<end>末)|(?![報年]))",
)
def _week(match: Match) -> list[Value]:
    weekday = _weekday_of(match) if match["weekday"] else None
    return [Day(weekday=weekday, weeks_ahead=_AHEAD[match["which"]], weekend=bool(match["end"]) or None)]


@RULES.on("再", rf"再下一?個?{_WEEK}(?:的?{_WEEK}(?=[一二三四五六日天]))?{_WEEKDAY}?")
def _week_after(match: Match) -> list[Value]:
    return [Day(weekday=_weekday_of(match) if match["weekday"] else None, weeks_ahead=1, following=True)]


RULES.fixed("下", rf"下一?個?{_WEEK}的?同一[天日]", Day(days_ahead=7, following=True))


@RULES.on("第最", rf"(?:第(?P<nth>[一二三四])|最後一)個{_WEEK}{_WEEKDAY}")
def _nth_weekday(match: Match) -> list[Value]:
    return [Day(weekday=_weekday_of(match), nth=number(match["nth"]) if match["nth"] else -1)]


RULES.fixed("週", r"週末", Day(weeks_ahead=0, weekend=True))


@RULES.on("下上這本", rf"{_WHICH}月")
def _month(match: Match) -> list[Value]:
    return [Day(months_ahead=_AHEAD[match["which"]])]


@RULES.on(
    [*_NUMBERS, "元"],
    rf"(?:(?P<year>\d{{3,4}}|[〇零一二三四五六七八九]{{4}}) ?年 ?)?(?P<month>{_N}|元) ?月份? ?"
    rf"(?:(?P<day>{_N})(?! ?[點:\d])(?: ?[日號])?(?:[-至到](?P<last>{_N}) ?[日號])?)?",
)
def _date(match: Match) -> list[Value] | None:
    month = 1 if match["month"] == "元" else number(match["month"])
    year = full_year(str(number(match["year"]))) if match["year"] else None
    day, last = (number(match[name]) if match[name] else None for name in ("day", "last"))
    return [Day(year, month, day, last_day=last)] if 1 <= month <= 12 else None


@RULES.on(_NUMBERS, rf"(?P<day>{_N}) ?(?:號|日(?![內前後元圓]))")
def _day_of_month(match: Match) -> list[Value] | None:
    day = number(match["day"])
    return [Day(day=day)] if 1 <= day <= 31 else None


@RULES.on([DIGITS], r"(\d\d?)[./](\d\d?) ?(?:[日號]|(?=\(?(?:週|星期|禮拜)|\([一二三四五六日]\)|[上下]午))")
def _date_in_digits(match: Match) -> list[Value] | None:
    return [Day(month=int(match[1]), day=int(match[2]))] if 1 <= int(match[1]) <= 12 else None


@RULES.on(_NUMBERS, rf"(?P<count>{_N}) ?個?(?P<unit>天|{_WEEK})[之以]?後")
def _counted(match: Match) -> list[Value]:
    count = number(match["count"])
    return [Day(days_ahead=count) if match["unit"] == "天" else Day(weeks_ahead=count)]


@RULES.on(
    _NUMBERS,
    rf"(?P<hour>{_N}) ?(?P<unit>點鐘?|時(?![間段候程期]))"
    rf"(?: ?(?:(?P<half>半(?!個?小時))|(?P<quarters>[一三13])刻(?!鐘)|整|(?P<minute>{_N}) ?分(?!鐘)"
    rf"|(?P<short>[0-5]\d|[二三四五]?十五?|零五)(?![\d個人位號樓分月/:點]|[一二三四五六七八九]分鐘)))?",
)
def _clock(match: Match) -> list[Value] | None:
    written = match["minute"] or match["short"]
    minute = 30 if match["half"] else 15 * number(match["quarters"] or "0") + number(written or "0")
    # 一點 is also "a little", and 一時 "for a moment".
    bare = match[0] in ("一點", "一時") or (
        match["unit"] == "時" and not match["hour"].isdigit() and not minute
    )
    return one(clock(number(match["hour"]), minute, padded=match["hour"][0] == "0", bare=bare))


@RULES.on(_NUMBERS, rf"(?P<hour>{_N})點差(?:(?P<minute>{_N})分|一刻)")
@RULES.on("差", rf"差(?:(?P<minute>{_N})分|一刻)(?P<hour>{_N})點")
def _to_the_hour(match: Match) -> list[Value] | None:
    minute = number(match["minute"]) if match["minute"] else 15
    return (
        one(clock(number(match["hour"]) - 1 or 12, 60 - minute))
        if 0 < minute < 30 and number(match["hour"])
        else None
    )


@RULES.on(NUMERALS, rf"{_N}(?=[到至或、-]{_N}點)")
def _first_of_two_hours(match: Match) -> list[Value] | None:
    return one(clock(number(match[0])))


@RULES.on(
    [*_NUMBERS, "半"],
    rf"(?:(?:(?P<hours>\d\.\d|{_N}) ?個?(?P<and>半)?|半個?) ?(?:小時|"
    rf"鐘頭)(?P<then>半)?(?:[零又]?(?P<extra>{_N}) ?分鐘?)?|"
    rf"(?:{_N}[-到至]|(?P<hundred>一百一?(?=十)|一百))?(?P<minutes>\d{{3}}|{_N}) ?分鐘|"
    r"(?P<quarters>[一三])刻鐘)(?P<ahead>[之以]?後)?",
)
def _length(match: Match) -> list[Value]:
    if match["hours"]:
        hours = float(match["hours"]) if "." in match["hours"] else number(match["hours"])
        minutes = round(hours * 60) + (30 if match["and"] or match["then"] else number(match["extra"] or "0"))
    elif match["minutes"]:
        minutes = number(match["minutes"]) + 100 * bool(match["hundred"])
    else:
        minutes = 15 * number(match["quarters"]) if match["quarters"] else 30
    return [Ahead(minutes) if match["ahead"] else Length(minutes)]
