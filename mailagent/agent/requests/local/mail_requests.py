"""Local plans for requests about mail."""

import re
from datetime import timedelta

from mailagent.agent.requests.local.builder import PRONOUN, WEEKDAYS, Builder, keywords, mail_query
from mailagent.agent.requests.local.limits import refuse_qualified
from mailagent.agent.requests.local.wording import sentence, to_them
from mailagent.agent.requests.model import SELECTED, NotUnderstood
from mailagent.agent.requests.task import typed_addresses

_RECENT_DAYS = 14
_DAYS_AGO = {"today": 0, "今天": 0, "yesterday": 1, "昨天": 1}
_PERIOD = re.compile(
    r"(?:\b(?:(?P<since>since)|from|in|on) )?(?:the )?(?<![:\"a-z])(?<!about )"
    rf"(?P<day>{'|'.join((*_DAYS_AGO, *WEEKDAYS))}|(?:last|this|past) (?P<unit>week|month))(?:'s)?(?![a-z])",
    re.IGNORECASE,
)
_OPENINGS = {"for": "Could you send me", "to": "Could you", "about": "Could you tell me more about"}


def wrote_back(plan: Builder, found: re.Match[str]) -> None:
    who, span = _period(plan, found["who"].strip())
    refuse_qualified(who)
    about = keywords(found.groupdict().get("about") or "")
    if re.fullmatch(r"any(?:one|body)|有人", who, re.IGNORECASE):
        queries = [""]
    elif not PRONOUN.fullmatch(who):
        name = keywords(who)
        queries = [f'from:"{name}"', f'from:"{name.replace(" ", "")}"', f'"{name}"']
    else:
        matter = [f'"{plan.later_words}"', plan.later_words] if plan.later_words else []
        plan.matter = plan.later_words
        known = plan.mail or (SELECTED if plan.selected else "")
        queries = matter + ([f"from:${known}.domain"] if known else [])
    if not queries:
        raise NotUnderstood(f'It is not clear who "{who}" is. Name them, or select one of their mails first.')
    plan.search(
        [" ".join(filter(None, (query, about, span, "folder:inbox"))) for query in queries],
        "see whether they wrote",
        report=True,
        since_my_last="true",
    )


def find(plan: Builder, found: re.Match[str]) -> None:
    words, span = _period(plan, found["what"])
    refuse_qualified(words)
    plan.search([f"{mail_query(words) or 'folder:inbox'} {span}".strip()], "find the mail", report=True)


def _period(plan: Builder, words: str) -> tuple[str, str]:
    """The words without "from yesterday" or "since Friday", and the search filter that stands for it."""
    found = _PERIOD.search(words)
    if found is None:
        return words, ""
    today, named = plan.now.date(), found["day"].lower()
    words = f"{words[: found.start()]} {words[found.end() :]}".strip()
    if found["unit"]:
        days = (7 if found["unit"].lower() == "week" else 31) * (2 if "last" in named else 1)
        return words, f"after:{today - timedelta(days=days)}"
    back = (today.weekday() - WEEKDAYS.index(named)) % 7 or 7 if named in WEEKDAYS else _DAYS_AGO[named]
    return words, f"{'after' if found['since'] else 'on'}:{today - timedelta(days=back)}"


def reply(plan: Builder, found: re.Match[str]) -> None:
    say = found["say"].strip()
    reported = found.string.lower().startswith(("tell", "let"))
    if reported and re.match(r"(?:about|of|wh(?:at|en|ere|y|o)|how)\b", say):
        reply_without_words(plan, found)
    if reported and (planned := re.fullmatch(r"(not )?to (.+)", say, re.DOTALL)):
        say = f"please {'do not ' * bool(planned[1])}{planned[2]}"
    about_them = reported and re.match(r"s?he\b(?!['’])", say)
    _draft(plan, found["who"] or "", sentence(to_them(say) if about_them else say))


def reply_without_words(plan: Builder, found: re.Match[str]) -> None:
    raise NotUnderstood('Say what the reply is to tell them, as in "reply to Ann saying Friday is fine".')


def show(plan: Builder, found: re.Match[str]) -> None:
    about = found["about"]
    mail = plan.the_mail(f"from {found['who']} {about}" if about else found["who"], person=True)
    plan.text = plan.add("thread", "read_thread", "show you their words", message_id=mail)


def write(plan: Builder, found: re.Match[str]) -> None:
    who, at = _addressee(plan, found["who"])
    to = ",".join(sorted(typed_addresses(who))) or plan.the_mail(who, person=True)
    _new_mail(plan, to, sentence(found["say"]), found["subject"] or "", at)


def ask_them(plan: Builder, found: re.Match[str]) -> None:
    question = found["say"].strip(" ?？.")
    if not question.isascii() and not re.match("[a-z]", question):
        say = f"想請教{question}？" if found["verb"] in ("問", "詢問") else f"想请教{question}？"
    else:
        words = to_them(question)
        first, _, rest = words.partition(" ")
        opening = _OPENINGS.get(first.lower())
        say = f"{opening} {rest}?" if opening else f"Could you let me know {words}?"
    _draft(plan, found["who"] or "", say)


def thank(plan: Builder, found: re.Match[str]) -> None:
    reason = to_them(found["reason"] or "")
    _draft(plan, found["who"], f"Thank you for {reason}." if reason else "Thank you.")


def answer_meeting(plan: Builder, found: re.Match[str]) -> None:
    verb = found["verb"].lower()
    choices = {
        "tentative": "tentativ|暫定|暂定",
        "decline": "declin|turn|reject|refuse|say no|拒",
        "offer": "offer|propose|suggest",
    }
    choice = next((name for name, start in choices.items() if re.search(start, verb)), "accept")
    refuse_qualified(found["what"] or "")
    times, words = plan.times(found["what"] or "")
    if re.search(r"\b(?:all|every|both|invitations|invites|meetings)\b|所有|全部", words, re.IGNORECASE):
        raise NotUnderstood("Only one meeting at a time can be answered by request.")
    words = " ".join(re.sub(r"\b(?:politely|instead)\b", "", words).split())
    words = re.sub(r"^(?:to|for)\s+", "", words)
    narrow = "category:meeting" if _all_triaged(plan) else "folder:inbox"
    if re.fullmatch(r"(?:the )?(?:meeting|invitation|invite|request)", words) and not (
        plan.mail or plan.selected
    ):
        since = (plan.now - timedelta(days=_RECENT_DAYS)).date().isoformat()
        mail = "$" + plan.search([f"category:meeting after:{since}"], "find the request that you mean")
    else:
        mail = plan.the_mail(words, narrow)
    day = next((mention.day for mention in times if mention.day), None)
    start = next((mention.start for mention in times if mention.start), None)
    plan.draft = plan.tested = plan.add(
        "answer",
        "answer_meeting",
        f"{choice}, with the workday and conflict checks run again",
        message=mail,
        choice=choice,
        on=start.isoformat() if start and day else day.isoformat() if day else "",
        say=sentence(found.groupdict().get("say") or ""),
    )


def look_up(plan: Builder, found: re.Match[str]) -> None:
    what = found["what"].strip()
    about_them = re.fullmatch(
        r"(?:what|who) (.+?) (?:do|does|are|is)|(.+?)(?:是做什[麼么]的|在做什[麼么])", what, re.I
    )
    subject = (about_them[1] or about_them[2]) if about_them else what
    if PRONOUN.fullmatch(subject):
        subject = f"{plan.the_mail('it')}.domain"
    plan.text = plan.tested = plan.add(
        "web", "web_search", "find out what you asked", query=subject.strip('"“”「」')
    )


def send_later(plan: Builder, found: re.Match[str]) -> None:
    refuse_qualified(found["what"])
    at, words = _send_time(plan, found["what"])
    if not at:
        raise NotUnderstood("Only your key sends a draft: press y on it. To delay one, name a time.")
    words = re.sub(
        r"\b(?:later|out|until)\b|再?(?:寄出|發送|发送|送出)[給给]?|的(?:草稿|回[覆复信])", "", words
    ).strip()
    if re.search(r"\w (?:to|the|an?|my) \w", words) and not re.search(
        r"\b(?:reply|draft|answer|e-?mail|message|it)\b", words
    ):
        raise NotUnderstood('Only a waiting draft can be sent later, as in "send the reply to Ann at 8am".')
    if PRONOUN.fullmatch(words):
        draft = f"${plan.draft or plan.mail}" if plan.draft or plan.mail else ""
    else:
        draft = plan.the_mail(keywords(words), person=True)
    plan.add("later", "send_later", "you approve the text and the time together", draft=draft, at=at)


def needs_me(plan: Builder, found: re.Match[str]) -> None:
    plan.add("waiting", "needs_me", "list what waits for you")


def explain(plan: Builder, found: re.Match[str]) -> None:
    words = found["what"] or ""
    vague = PRONOUN.fullmatch(words.strip()) and not (plan.mail or plan.selected)
    message = "" if vague else plan.the_mail(words)
    verb = (found.groupdict().get("verb") or "").lower()
    outcome = next((o for o in ("accept", "decline", "move", "cancel", "offer") if verb.startswith(o)), "")
    plan.add("why", "explain", "read the trace of that decision", message=message, outcome=outcome)


def _draft(plan: Builder, who: str, say: str) -> None:
    who, at = _addressee(plan, who)
    if addresses := typed_addresses(who):
        _new_mail(plan, ",".join(sorted(addresses)), say, "", at)
    elif plan.change and PRONOUN.fullmatch(who):
        _add_draft(plan, say, at)
    else:
        _add_draft(plan, say, at, plan.the_mail(who, person=True))


def _addressee(plan: Builder, words: str) -> tuple[str, str]:
    """Whom "Ann tomorrow at 8" means, and when the mail is to leave."""
    who, about, matter = words.strip().partition(" about ")
    refuse_qualified(who)
    if re.search(r"\b(?:b?cc|copy(?:ing)?)\b(?!@)", who, re.IGNORECASE):
        raise NotUnderstood("A request cannot copy anyone. Add them to the draft in the app.")
    if addresses := typed_addresses(who):
        at, rest = _send_time(plan, re.sub(r"\S+@\S+", "", who))
        if re.search(r"\w", re.sub(r"\band\b|[和跟]", "", rest)) and re.search(r"\band\b|,", rest):
            raise NotUnderstood("For several people, write the address of each.")
        return " ".join(sorted(addresses)), at
    if re.search(r"\b(?:and|everyone|everybody|all)\b|大家|所有人", who):
        raise NotUnderstood("A reply by request goes to one person. For several, write their addresses.")
    # "April" is a name, and "Ann's mail from Friday" says which mail.
    if " " not in who or re.search(r"\b(?:from|of|e-?mail|mail|message)\b|['’]s\b", who, re.IGNORECASE):
        return words.strip(), ""
    at, rest = _send_time(plan, who)
    names_a_day = any(mention.day or mention.start for mention in plan.times(who)[0])
    return (rest + about + matter, at) if names_a_day and rest else (words.strip(), "")


def _send_time(plan: Builder, text: str) -> tuple[str, str]:
    """The time that `text` names, or "", and the text without it. A day begins with the work hours."""
    times, words = plan.times(text)
    opens = plan.view.context.config.user.hours[0]
    at = next((m.start for m in times if m.start), None)
    if at is None and (window := next((m.window for m in times if m.window), None)):
        at = max(window.start, window.start.replace(hour=opens.hour, minute=opens.minute))
    return at.isoformat() if at else "", words


def _new_mail(plan: Builder, to: str, say: str, subject: str, at: str) -> None:
    subject = (subject or " ".join(say.split()[:8])).strip(" .。")
    _add_draft(plan, say, at, to=to, subject=subject[:1].upper() + subject[1:])


def _add_draft(plan: Builder, say: str, at: str, mail: str = "", to: str = "", subject: str = "") -> None:
    """Words that follow a calendar change are about it, so they are drafted only if it was proposed."""
    plan.when += (plan.change,) * bool(plan.change)
    plan.draft = plan.add(
        "draft",
        "draft_email",
        "say what you asked",
        in_reply_to=mail,
        to=to,
        subject=subject,
        say=say,
        send_at=at,
        with_change=plan.change and f"${plan.change}",
    )


def _all_triaged(plan: Builder) -> bool:
    return not plan.view.context.messages.untriaged(plan.now - timedelta(days=7))
