"""Local plans for requests about mail."""

import re
from datetime import timedelta

from mailagent.agent.requests.local.builder import PlanBuilder, mail_query
from mailagent.agent.requests.local.refusals import refuse_qualified
from mailagent.agent.requests.local.words import (
    WORDS,
    earliest,
    is_pronoun,
    keywords,
    sentence,
    whole_match,
    without,
)
from mailagent.agent.requests.model import SELECTED, NotUnderstood
from mailagent.agent.requests.task import typed_addresses
from mailagent.times.find import find_times

_RECENT_DAYS = 14


def wrote_back(plan: PlanBuilder, found: re.Match[str]) -> None:
    who, span = _period(plan, found["who"].strip())
    refuse_qualified(who)
    about = keywords(found.groupdict().get("about") or "")
    if re.fullmatch(WORDS.anyone, who):
        queries = [""]
    elif not is_pronoun(who):
        name = keywords(who)
        queries = [f'from:"{name}"', f'from:"{name.replace(" ", "")}"', f'"{name}"']
    else:
        by_subject = [f'"{plan.later_subject}"', plan.later_subject] if plan.later_subject else []
        plan.searched_subject = plan.later_subject
        known = plan.mail or (SELECTED if plan.has_selected_mail else "")
        queries = by_subject + ([f"from:${known}.domain"] if known else [])
    if not queries:
        raise NotUnderstood(f'It is not clear who "{who}" is. Name them, or select one of their mails first.')
    plan.search(
        [" ".join(filter(None, (query, about, span, "folder:inbox"))) for query in queries],
        "see whether they wrote",
        report=True,
        since_my_last="true",
    )


def find(plan: PlanBuilder, found: re.Match[str]) -> None:
    words, span = _period(plan, found["what"])
    refuse_qualified(words)
    plan.search([f"{mail_query(words) or 'folder:inbox'} {span}".strip()], "find the mail", report=True)


def _period(plan: PlanBuilder, words: str) -> tuple[str, str]:
    """The words without "from yesterday" or "since Friday", and the search filter that stands for it."""
    today = plan.now.date()
    if period := earliest(WORDS.past_period, words):
        days = (7 if period["week"] else 31) * (2 if period["last"] else 1)
        return without(period).strip(), f"after:{today - timedelta(days=days)}"
    for found in (found for pattern in WORDS.past_day for found in re.finditer(pattern, words)):
        if day := next((named.day for named in find_times(found["day"], plan.time_context)), None):
            back = 0 if re.fullmatch(WORDS.today, found["day"]) else (today - day).days % 7 or 7
            operator = "after" if found.groupdict().get("since") else "on"
            return without(found).strip(), f"{operator}:{today - timedelta(days=back)}"
    return words, ""


def reply(plan: PlanBuilder, found: re.Match[str]) -> None:
    say = plan.language.messages["reply"](found)
    if not say.strip():
        reply_without_words(plan, found)
    _draft(plan, found["who"] or "", sentence(say))


def reply_without_words(plan: PlanBuilder, found: re.Match[str]) -> None:
    raise NotUnderstood('Say what the reply is to tell them, as in "reply to Ann saying Friday is fine".')


def show(plan: PlanBuilder, found: re.Match[str]) -> None:
    who = found["who"]
    query = f'from:"{keywords(who)}" {mail_query(found["about"])}' if found["about"] else who
    mail = plan.mail_handle(query, person=True)
    plan.last_text = plan.add("thread", "read_thread", "show you their words", message_id=mail)


def write(plan: PlanBuilder, found: re.Match[str]) -> None:
    who, at = _addressee(plan, found["who"])
    to = ",".join(sorted(typed_addresses(who))) or plan.mail_handle(who, person=True)
    _new_mail(plan, to, sentence(found["say"]), found["subject"] or "", at)


def ask_them(plan: PlanBuilder, found: re.Match[str]) -> None:
    _draft(plan, found["who"] or "", plan.language.messages["ask_them"](found))


def thank(plan: PlanBuilder, found: re.Match[str]) -> None:
    _draft(plan, found["who"], plan.language.messages["thank"](found))


def answer_meeting(plan: PlanBuilder, found: re.Match[str]) -> None:
    answers = (name for name, verb in WORDS.meeting_answers.items() if re.search(verb, found["verb"]))
    choice = next(answers, "accept")
    refuse_qualified(found["what"] or "")
    times, words = plan.take_times(found["what"] or "")
    if re.search(WORDS.several_meetings, words):
        raise NotUnderstood("Only one meeting at a time can be answered by request.")
    words = " ".join(re.sub(WORDS.answer_filler, "", words).split())
    narrow = "category:meeting" if _all_triaged(plan) else "folder:inbox"
    if re.fullmatch(WORDS.any_invitation, words) and not (plan.mail or plan.has_selected_mail):
        since = (plan.now - timedelta(days=_RECENT_DAYS)).date().isoformat()
        mail = "$" + plan.search([f"category:meeting after:{since}"], "find the request that you mean")
    else:
        mail = plan.mail_handle(words, narrow)
    day = next((mention.day for mention in times if mention.day), None)
    start = next((mention.start for mention in times if mention.start), None)
    plan.draft = plan.last_result = plan.add(
        "answer",
        "answer_meeting",
        f"{choice}, with the workday and conflict checks run again",
        message=mail,
        choice=choice,
        on=start.isoformat() if start and day else day.isoformat() if day else "",
        say=sentence(found.groupdict().get("say") or ""),
    )


def look_up(plan: PlanBuilder, found: re.Match[str]) -> None:
    what = found["what"].strip()
    question = whole_match(WORDS.what_they_do, what)
    subject = question["who"] if question else what
    if is_pronoun(subject):
        subject = f"{plan.mail_handle('it')}.domain"
    plan.last_text = plan.last_result = plan.add(
        "web", "web_search", "find out what you asked", query=subject.strip('"“”「」')
    )


def send_later(plan: PlanBuilder, found: re.Match[str]) -> None:
    refuse_qualified(found["what"])
    at, words = _send_time(plan, found["what"])
    if not at:
        raise NotUnderstood("Only your approval sends a draft: press y on it. To delay one, name a time.")
    words = re.sub(WORDS.send_filler, "", words).strip()
    if re.search(WORDS.thing_to_send, words) and not re.search(WORDS.draft, words):
        raise NotUnderstood('Only a waiting draft can be sent later, as in "send the reply to Ann at 8am".')
    if is_pronoun(words):
        draft = f"${plan.draft or plan.mail}" if plan.draft or plan.mail else ""
    else:
        draft = plan.mail_handle(keywords(words), person=True)
    plan.add("later", "send_later", "you approve the text and the time together", draft=draft, at=at)


def needs_me(plan: PlanBuilder, found: re.Match[str]) -> None:
    plan.add("waiting", "needs_me", "list what waits for you")


def explain(plan: PlanBuilder, found: re.Match[str]) -> None:
    words = found.groupdict().get("what") or ""
    vague = is_pronoun(words.strip()) and not (plan.mail or plan.has_selected_mail)
    message = "" if vague else plan.mail_handle(words)
    verb = found.groupdict().get("verb") or ""
    outcome = next((name for name, start in WORDS.outcomes.items() if re.match(start, verb)), "")
    plan.add("why", "explain", "read the trace of that decision", message=message, outcome=outcome)


def _draft(plan: PlanBuilder, who: str, say: str) -> None:
    who, at = _addressee(plan, who)
    if addresses := typed_addresses(who):
        _new_mail(plan, ",".join(sorted(addresses)), say, "", at)
    elif plan.change and is_pronoun(who):
        _add_draft(plan, say, at)
    else:
        _add_draft(plan, say, at, plan.mail_handle(who, person=True))


def _addressee(plan: PlanBuilder, words: str) -> tuple[str, str]:
    """Splits "Ann tomorrow at 8" into the recipient and the send time, which is "" if none is named."""
    words = words.strip()
    who = re.split(WORDS.about, words)[0]
    refuse_qualified(who)
    if re.search(WORDS.copy, who):
        raise NotUnderstood("A request cannot copy anyone. Add them to the draft in the app.")
    if addresses := typed_addresses(who):
        at, rest = _send_time(plan, re.sub(r"\S+@\S+", "", who))
        if re.search(r"\w", re.sub(WORDS.and_, "", rest)) and re.search(WORDS.list_of_people, rest):
            raise NotUnderstood("For several people, write the address of each.")
        return " ".join(sorted(addresses)), at
    if re.search(WORDS.several_people, who):
        raise NotUnderstood("A reply by request goes to one person. For several, write their addresses.")
    # "April" is a name, and "Ann's mail from Friday" says which mail.
    if " " not in who or re.search(WORDS.which_mail, who):
        return words, ""
    at, rest = _send_time(plan, who)
    names_a_day = any(mention.day or mention.start for mention in plan.take_times(who)[0])
    return (rest + words[len(who) :], at) if names_a_day and rest else (words, "")


def _send_time(plan: PlanBuilder, text: str) -> tuple[str, str]:
    """The time that `text` names, or "", and the text without it. A day alone means the start of work."""
    times, words = plan.take_times(text)
    opens = plan.view.context.config.user.hours[0]
    at = next((m.start for m in times if m.start), None)
    if at is None and (window := next((m.window for m in times if m.window), None)):
        at = max(window.start, window.start.replace(hour=opens.hour, minute=opens.minute))
    return at.isoformat() if at else "", words


def _new_mail(plan: PlanBuilder, to: str, say: str, subject: str, at: str) -> None:
    subject = (subject or " ".join(say.split()[:8])).strip(" .。")
    _add_draft(plan, say, at, to=to, subject=subject[:1].upper() + subject[1:])


def _add_draft(plan: PlanBuilder, say: str, at: str, mail: str = "", to: str = "", subject: str = "") -> None:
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


def _all_triaged(plan: PlanBuilder) -> bool:
    return not plan.view.context.messages.untriaged(plan.now - timedelta(days=7))
