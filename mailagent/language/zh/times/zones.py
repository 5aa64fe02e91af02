"""The names of time zones in Chinese: places, and "your time"."""

from mailagent.language.pattern import any_of
from mailagent.language.topics.times.rules import Match, TokenRules
from mailagent.language.topics.times.values import Value, Zone
from mailagent.language.zh.places import ZONE_NAMES

RULES = TokenRules()

RULES.fixed(
    "你您貴",
    r"(?:[你您]們?(?:那邊|那裡|當地)?|貴[方司])的?(?:當地)?時間(?= ?[\d上下早晚中今明週)]|"
    r"[一二三四五六七八九十兩]+點)",
    Zone("yours"),
)
RULES.fixed("你您", r"[你您]們?那[邊裡]的?(?=[上下]午|[早晚]上)", Zone("yours"))
RULES.fixed("我", r"我們?(?:這邊|這裡|方)的?時間", Zone("mine"))


@RULES.on({place[0] for place in ZONE_NAMES}, rf"({any_of(ZONE_NAMES)})(?:當地|標準)?的?時[間區]")
def _place(match: Match) -> list[Value]:
    return [Zone(ZONE_NAMES[match[1]])]
