"""What to call someone, from their display name. It is a part of that name or nothing, never a guess."""

import re

from mailagent.text import one_line

_HAN = "\u3400-\u9fff"
_WORD = re.compile(r"[^\W\d_]+(?:[-'’.][^\W\d_]+)*\.?")
# What stands after one of these is a company, a department or a service, not the name.
_AFTER_NAME = re.compile(r"\s[-–—@]\s|[|/｜·•:：]|\s(?:via|from|at|on behalf of)\s", re.IGNORECASE)
_BRACKETED = re.compile(r"[(（\[【<]([^)）\]】>]*)[)）\]】>]?")

_TITLES = re.compile(r"(?:dr|prof|professor|mr|mrs|ms|miss|mx|rev)\.?", re.IGNORECASE)
_SUFFIXES = re.compile(r"(?:jr|sr|ii|iii|iv|ph\.?d|m\.?d|mba|esq|cpa|cfa|pmp|rn|m?sc|ce?o|cto|cfo)\.?", re.I)
_COMPANY = re.compile(r"^[^,]+,\s*(?:inc|ltd|llc|llp|co)\b", re.IGNORECASE)
_PARTICLE = re.compile(r"v[ao]n|de[lnr]?|d[aiu]|dos|l[ae]|al|el|bin|st\.?", re.IGNORECASE)
_ROLE = re.compile(
    r"\b(?:inc|ltd|llc|llp|plc|gmbh|corp|co|company|corporation|limited|group|holdings|partners|associates"
    r"|team|support|sales|services?|info|admin|administrator|office|desk|helpdesk|billing|accounts?|accounting"
    r"|finance|hr|it|resources|recruiting|recruitment|talent|careers|marketing|purchasing|procurement|legal"
    r"|operations|security|reception|bookings?|events?|news|newsletter|notifications?|alerts?|calendar|reply"
    r"|noreply|mail|mailer|customer|department|dept|committee|council|university|college|school|institute|bank"
    r"|hotel|clinic|hospital|labs?|studios?|systems?|solutions|software|tech|technology|technologies|consulting"
    r"|logistics|industries|international|global|trading|media|capital|ventures|foundation|agency|store|shop"
    r"|manager|director|assistant|secretary|staff|client|vendor|supplier|user|contact"
    r"|web ?site|web|site|webmaster|wordpress|(?:web|contact)?forms?|submissions?|[ei]nquir(?:y|ies)"
    r"|visitor|the|of|and|for)\b|&",
    re.IGNORECASE,
)
_CHINESE_ROLE = re.compile(
    "公司|集[團团]|[團团][隊队]|客服|中心|[銀银]行|大[學学]|科技|企[業业]|股份|[協协][會会]"
    "|[業业][務务]|[採采][購购]|人[資资事]|[財财][務务]|行政|系[統统]|通知|[網网]站|官[網网]|表[單单]"
    "|[電电]子|[貿贸]易|[實实][業业]|[廠厂]商|客[戶户]|[部組组處处局室課课社店]$"
)
CHINESE_TITLE = (
    "先生|小姐|女士|[總总副]?[經经]理|[協协]理|[總总][監监]?|主任|老[師师]|教授|博士"
    "|[醫医][師师生]|律[師师]|董事[長长]"
)
# Four characters are far more often a firm than a person, unless they hold a title or a double surname.
_CHINESE_NAME = re.compile(
    f"[{_HAN}]{{1,4}}(?:{CHINESE_TITLE})|[{_HAN}]{{2,3}}|(?:[歐欧][陽阳]|司[馬马徒]|[諸诸]葛|上官)[{_HAN}]{{2}}"
)
# These are written first as often as last, so the first word may not be the given name.
_FAMILY_NAME = re.compile(
    "wang|li|lee|zhang|chang|liu|chen|chan|yang|huang|zhao|wu|zhou|chou|xu|hsu|sun|ma|zhu|hu|guo|kuo|he|ho|lin|gao"
    "|luo|zheng|cheng|liang|xie|hsieh|tsai|tang|wong|cheung|lau|ng|tan|lim|kim|park|choi|nguyen|tran|sato|suzuki|tanaka",
    re.IGNORECASE,
)


def english_name(display_name: str, formal: bool) -> str:
    """As it follows "Dear" or "Hi": "Ann", "Ann Lee" or "Dr. Lee". Empty where no person is named."""
    title, words = _latin_name(display_name)
    if not words:
        return ""
    unsure_order = len(words) > 1 and bool(_FAMILY_NAME.fullmatch(words[0]))
    if title:
        return " ".join([title, *(words if unsure_order else words[1:] or words)])
    initial = len(words[0].replace(".", "")) == 1 or "." in words[0]
    if initial and len(words) == 1:
        return ""
    return " ".join(words) if formal or unsure_order or initial else words[0]


def is_role(word: str) -> bool:
    """Whether the word stands for a function or a firm, as "billing" does, and not for a person."""
    return _ROLE.fullmatch(word) is not None


def chinese_name(display_name: str) -> str:
    """As it stands before 您好: "王小明", "王經理" or "Ann". Empty where no person is named."""
    joined = re.sub(f"^([{_HAN}]) (?=[{_HAN}]{{1,2}}$)", r"\1", one_line(display_name, 120))
    for run in re.findall(f"[{_HAN}]+", joined):
        if _CHINESE_NAME.fullmatch(run) and not _CHINESE_ROLE.search(run):
            return str(run)
    return english_name(display_name, formal=False)


def _latin_name(display_name: str) -> tuple[str, list[str]]:
    """The title, and the words of the name with the given name first."""
    text = one_line(display_name, 120).strip("'\" ")
    outside = re.sub(f"[{_HAN}]+", " ", _BRACKETED.sub(" ", text))
    if not outside.strip() and (inside := _BRACKETED.search(text)):
        outside = inside[1] if " " in inside[1].strip() else ""
    parts = [part.split() for part in _AFTER_NAME.split(outside)[0].replace('"', " ").split(",")]
    parts = [part for part in parts if part and not all(map(_SUFFIXES.fullmatch, part))]
    if not parts or _COMPANY.search(outside):
        return "", []
    words = parts[0]
    if len(parts) > 1 and not _ROLE.search(" ".join(parts[1])):
        if len(words) > 1 and not _PARTICLE.fullmatch(words[0]):
            return "", []  # "Ann Lee, Acme" and "Garcia Marquez, Gabriel" look alike
        words = parts[1] + words
    title = ""
    while words and _TITLES.fullmatch(words[0]):
        title, words = title or words[0].capitalize(), words[1:]
    if len(words) > 2 and _SUFFIXES.fullmatch(words[-1]):
        words = words[:-1]
    if not 0 < len(words) <= 4 or not all(map(_is_name_word, words)) or _ROLE.search(" ".join(words)):
        return "", []
    if len(words) > 1 and words[0].isupper() and len(words[0].strip(".")) > 2 and words[-1].istitle():
        words = [*words[1:], words[0]]  # "DUPONT Marie"
    if all(word.islower() for word in words):
        return title, [word.title() for word in words]
    return title, [word.title() if word.isupper() and len(word) > 2 else word for word in words]


def _is_name_word(word: str) -> bool:
    is_login_or_domain = re.search(r"\w\w\.\w|\.\w\w", word)
    return len(word) <= 24 and bool(_WORD.fullmatch(word)) and not is_login_or_domain
