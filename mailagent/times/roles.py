"""The role that a list of phrases has by the words of its own sentence."""

from mailagent.times import cues
from mailagent.times.mention import BLANK, Mention
from mailagent.times.verdicts import Role, last_clause, verdict_after, verdict_before

_STRONGEST_FIRST = (Role.OLD, Role.BUSY, Role.PAST, Role.ASIDE, Role.OFFERED)


def assign(group: list[Mention]) -> None:
    first, last = group[0], group[-1]
    role, faint = _touching_role(first, last.tail), False
    if role is None:
        role, faint = _clause_role(first, last)
    if role in (Role.STATED, Role.OFFERED) and _only_names_a_thing(first, last):
        role = Role.ASIDE
    elif (faint or role in (Role.STATED, Role.ASIDE)) and _is_asked_about(last, role):
        role, faint = Role.OFFERED, False
    if role in (Role.STATED, Role.OFFERED) and _is_backed_out_of(last):
        role = Role.OLD
    for member in group:
        member.role, member.faint = role, faint


def is_refused(mention: Mention) -> bool:
    lead = mention.lead[-60:]
    return bool(
        cues.NOT.search(lead) or cues.FROM_OLD.search(lead) or verdict_before(last_clause(lead)) is Role.BUSY
    )


def _touching_role(first: Mention, tail: str) -> Role | None:
    """By the phrase itself, and the words that touch it."""
    day, near = first.phrase.day, first.lead[-60:]
    if day and min(day.days_ahead or 0, day.weeks_ahead or 0, day.months_ahead or 0) < 0:
        return Role.PAST
    if cues.FROM_OLD.search(near) and not cues.TO_NEW.search(near[-14:]):
        return Role.OLD
    if cues.TO_NEW.search(first.lead[-120:]) or cues.INSTEAD.match(tail):
        if is_refused(first):
            return Role.BUSY
        return Role.ASIDE if _moves_another_thing(first) else Role.NEW
    if cues.NOT.search(near):
        return Role.BUSY
    if first.phrase.clock and ((not day and cues.ENDS.search(near)) or cues.FROM_A_SLIP.search(near)):
        return Role.ASIDE
    if cues.is_due(near):
        return Role.DEADLINE
    if first.phrase.bound == "before" or near.endswith(("before ", "before the ")):
        return Role.DEADLINE if cues.DELIVERS.search(last_clause(first.lead) + tail[:12]) else None
    return Role.DEADLINE if cues.DUE_AFTER.match(tail) else None


def _moves_another_thing(mention: Mention) -> bool:
    """ "My flight is delayed until 11" gives the cause of a move, and not the meeting's new time."""
    clause = last_clause(mention.lead.rpartition(BLANK)[2])
    thing = cues.OTHER_THING.search(clause)
    if thing is None or cues.MEETING.search(clause) or cues.JOINTLY.search(clause):
        return False
    return not cues.ASKS.search(cues.CLAUSE_END.regex.split(mention.tail)[0])


def _clause_role(first: Mention, last: Mention) -> tuple[Role, bool]:
    """The role, and whether it is a faint offer."""
    clause = last_clause(first.lead.rpartition(BLANK)[2])
    tail, another, _ = last.tail.partition(BLANK)
    rest, *further = cues.CLAUSE_END.regex.split(tail)
    left, right = verdict_before(clause), verdict_after(rest)
    if not (left or right or rest.strip()) and len(further) > bool(another):
        right = verdict_after(further[0])  # "Tuesday at 3, I can't."
    if right is Role.OLD and cues.PLACE_CHANGES.search(first.lead) and "cancel" not in rest:
        right = None  # "The room for Monday's meeting has changed."
    if Role.BUSY in (left, right) and _is_supposed(clause, rest):
        return (Role.OFFERED if first.phrase.is_timed else Role.STATED), False
    if left is Role.BUSY and first.phrase.bound == "after" and "after" not in clause:
        return Role.OFFERED, False  # "I'm not free until 3."
    if left is Role.ASIDE and cues.NEXT_TO.search(clause) and ", " in first.words:
        return Role.OFFERED, False  # "After the review on Thursday, around 10:30?"
    day = first.phrase.day
    if left is Role.PAST and day and max(day.days_ahead or 0, day.weeks_ahead or 0) > 0:
        left = Role.STATED  # "Thanks for making time tomorrow."
    if right is Role.OFFERED and left in (Role.ASIDE, Role.PAST) and not cues.SUPPOSES.search(rest):
        left = None
    if right in (Role.ASIDE, Role.PAST) and left in (Role.OFFERED, Role.STATED) and cues.MEETING.search(rest):
        right = None
    if verdict := next((role for role in _STRONGEST_FIRST if role in (left, right)), None):
        return verdict, False
    if cues.ASIDE_LINE.search(first.lead):
        return Role.ASIDE, False
    bare = not (clause + rest).strip()
    if cues.ASKS.search(last.tail if bare else rest) or cues.SUPPOSES.match(clause.strip()):
        return Role.OFFERED, False
    return (Role.OFFERED, True) if left is Role.STATED else (Role.STATED, False)


def _is_supposed(clause: str, rest: str) -> bool:
    """ "If Tuesday at 3 doesn't work" still puts it forward. In Chinese the "if" may follow the time."""
    return bool(cues.SUPPOSES.search(clause if rest.isascii() else clause + rest))


def _only_names_a_thing(first: Mention, last: Mention) -> bool:
    """The day of "Friday's release" or "the 12 Feb offsite" is the subject's, and not the meeting's."""
    about = cues.ABOUT.search(first.lead[-24:])
    described = cues.OWNS.match(last.tail) or (first.lead.endswith("the ") and cues.NOUN.match(last.tail))
    a_meeting = cues.MEETING.search(cues.CLAUSE_END.regex.split(last.tail[:24])[0])
    return bool((described and not a_meeting) or (about and not last.phrase.is_timed))


def _is_asked_about(mention: Mention, role: Role) -> bool:
    """ "There is a review on Tuesday at 3. Can you join?" puts that time forward."""
    if BLANK in mention.lead and mention.phrase.day is None:
        return False
    # In "Thursday 9-5, lunch at 12. Can you come?" the question is about the time that has the day.
    onward = mention.onward[: len(mention.tail) + 80]
    skipped = (
        len(mention.tail) if mention.phrase.day and mention.phrase.clock and mention.tail.endswith(".") else 0
    )
    following, another, _ = (onward[:skipped].replace(BLANK, " ") + onward[skipped:]).partition(BLANK)
    ask = cues.ASKS_TO_COME.search(following)
    if not ask or cues.ASKS_FOR_ANOTHER.search(following[: ask.end()]):
        return False
    if another and not cues.SENTENCE_END.search(following[ask.end() - 1 :]):
        return False  # The question is about the next time.
    return role is not Role.ASIDE or bool(cues.HOLDS_ONE.search(mention.around(60, 12)))


def _is_backed_out_of(mention: Mention) -> bool:
    """ "We said Tuesday at 2, but something came up." """
    if mention.tail.partition(BLANK)[0].rstrip().endswith("?") and not mention.onward.startswith("? no"):
        return False
    between, another, _ = mention.onward.partition(BLANK)
    sentences = cues.SENTENCE_END.regex.split(between)
    if another:
        sentences[-1] = sentences[-1].removesuffix(last_clause(sentences[-1]))
    for sentence in sentences[:2]:
        if (found := cues.BACKS_OUT.search(sentence)) and not cues.SUPPOSES.search(sentence[: found.start()]):
            return True
    return False
