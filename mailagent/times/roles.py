"""The role that a list of phrases has by the words of its own sentence."""

from mailagent.times.mention import BLANK, Mention
from mailagent.times.verdicts import Role, verdict_after, verdict_before
from mailagent.times.vocabulary import Vocabulary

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
    vocab = mention.vocab
    lead = mention.lead[-60:]
    return bool(
        vocab.negates.search(lead)
        or vocab.from_old.search(lead)
        or verdict_before(vocab.last_clause(lead), vocab) is Role.BUSY
    )


def is_due(lead: str, vocab: Vocabulary) -> bool:
    return bool(vocab.due.search(lead)) and not vocab.calls_in.search(lead)


def delivers(lead: str, tail: str, reach: int, vocab: Vocabulary) -> bool:
    """Whether something is to be handed in. Its verb is within `reach` of the time, or ends the clause."""
    return bool(vocab.delivers.search(lead + tail[:reach]) or vocab.delivers_after.match(tail))


def _touching_role(first: Mention, tail: str) -> Role | None:
    """By the phrase itself, and the words that touch it."""
    vocab = first.vocab
    day, near = first.phrase.day, first.lead[-60:]
    if day and min(day.days_ahead or 0, day.weeks_ahead or 0, day.months_ahead or 0) < 0:
        return Role.PAST
    if vocab.from_old.search(near) and not vocab.to_new.search(near[-14:]):
        return Role.OLD
    if vocab.to_new.search(first.lead[-120:]) or vocab.instead.match(tail):
        if is_refused(first):
            return Role.BUSY
        return Role.ASIDE if _moves_another_thing(first) else Role.NEW
    if vocab.negates.search(near):
        return Role.BUSY
    if first.phrase.clock and ((not day and vocab.ends.search(near)) or vocab.from_a_slip.search(near)):
        return Role.ASIDE
    if is_due(near, vocab):
        return Role.DEADLINE
    if first.phrase.bound == "before" or vocab.before_day.search(near):
        return Role.DEADLINE if delivers(vocab.last_clause(first.lead), tail, 12, vocab) else None
    return Role.DEADLINE if vocab.due_after.match(tail) else None


def _moves_another_thing(mention: Mention) -> bool:
    """ "My flight is delayed until 11" gives the cause of a move, and not the meeting's new time."""
    vocab = mention.vocab
    clause = vocab.last_clause(mention.lead.rpartition(BLANK)[2])
    thing = vocab.other_thing.search(clause)
    if thing is None or vocab.meeting.search(clause) or vocab.jointly.search(clause):
        return False
    return not vocab.asks.search(vocab.first_clause(mention.tail))


def _clause_role(first: Mention, last: Mention) -> tuple[Role, bool]:
    """The role, and whether it is a faint offer."""
    vocab = first.vocab
    clause = vocab.last_clause(first.lead.rpartition(BLANK)[2])
    tail, another, _ = last.tail.partition(BLANK)
    rest, *further = vocab.clause_end.regex.split(tail)
    left, right = verdict_before(clause, vocab), verdict_after(rest, vocab)
    if not (left or right or rest.strip()) and len(further) > bool(another):
        right = verdict_after(further[0], vocab)  # "Tuesday at 3, I can't."
    if right is Role.OLD and vocab.place_changes.search(first.lead) and not vocab.cancels.search(rest):
        right = None  # "The room for Monday's meeting has changed."
    if Role.BUSY in (left, right) and _is_supposed(clause, rest, vocab):
        return (Role.OFFERED if first.phrase.is_timed else Role.STATED), False
    if left is Role.BUSY and first.phrase.bound == "after" and not vocab.after_word.search(clause):
        return Role.OFFERED, False  # "I'm not free until 3."
    if left is Role.ASIDE and vocab.next_to.search(clause) and ", " in first.words:
        return Role.OFFERED, False  # "After the review on Thursday, around 10:30?"
    day = first.phrase.day
    if left is Role.PAST and day and max(day.days_ahead or 0, day.weeks_ahead or 0) > 0:
        left = Role.STATED  # "Thanks for making time tomorrow."
    if right is Role.OFFERED and left in (Role.ASIDE, Role.PAST) and not vocab.supposes.search(rest):
        left = None
    if (
        right in (Role.ASIDE, Role.PAST)
        and left in (Role.OFFERED, Role.STATED)
        and vocab.meeting.search(rest)
    ):
        right = None
    if verdict := next((role for role in _STRONGEST_FIRST if role in (left, right)), None):
        return verdict, False
    if vocab.aside_line.search(first.lead):
        return Role.ASIDE, False
    bare = not (clause + rest).strip()
    if vocab.asks.search(last.tail if bare else rest) or vocab.supposes.match(clause.strip()):
        return Role.OFFERED, False
    return (Role.OFFERED, True) if left is Role.STATED else (Role.STATED, False)


def _is_supposed(clause: str, rest: str, vocab: Vocabulary) -> bool:
    """ "If Tuesday at 3 doesn't work" still puts it forward. The "if" may follow the time."""
    return bool(vocab.supposes.search(clause + rest if vocab.verb_last.search(rest) else clause))


def _only_names_a_thing(first: Mention, last: Mention) -> bool:
    """The day of "Friday's release" or "the 12 Feb offsite" is the subject's, and not the meeting's."""
    vocab = first.vocab
    about = vocab.about.search(first.lead[-24:])
    described = vocab.owns.match(last.tail) or (
        vocab.article.search(first.lead[-12:]) and vocab.noun.match(last.tail)
    )
    a_meeting = vocab.meeting.search(vocab.first_clause(last.tail[:24]))
    return bool((described and not a_meeting) or (about and not last.phrase.is_timed))


def _is_asked_about(mention: Mention, role: Role) -> bool:
    """ "There is a review on Tuesday at 3. Can you join?" puts that time forward."""
    vocab = mention.vocab
    if BLANK in mention.lead and mention.phrase.day is None:
        return False
    # In "Thursday 9-5, lunch at 12. Can you come?" the question is about the time that has the day.
    onward = mention.onward[: len(mention.tail) + 80]
    skipped = (
        len(mention.tail) if mention.phrase.day and mention.phrase.clock and mention.tail.endswith(".") else 0
    )
    following, another, _ = (onward[:skipped].replace(BLANK, " ") + onward[skipped:]).partition(BLANK)
    ask = vocab.asks_to_come.search(following)
    if not ask or vocab.asks_for_another.search(following[: ask.end()]):
        return False
    if another and not vocab.sentence_end.search(following[ask.end() - 1 :]):
        return False  # The question is about the next time.
    return role is not Role.ASIDE or bool(vocab.holds_one.search(mention.around(60, 12)))


def _is_backed_out_of(mention: Mention) -> bool:
    """ "We said Tuesday at 2, but something came up." """
    vocab = mention.vocab
    if mention.tail.partition(BLANK)[0].rstrip().endswith("?") and not vocab.answered_no.match(
        mention.onward
    ):
        return False
    between, another, _ = mention.onward.partition(BLANK)
    sentences = vocab.sentence_end.regex.split(between)
    if another:
        sentences[-1] = sentences[-1].removesuffix(vocab.last_clause(sentences[-1]))
    for sentence in sentences[:2]:
        if (found := vocab.backs_out.search(sentence)) and not vocab.supposes.search(
            sentence[: found.start()]
        ):
            return True
    return False
