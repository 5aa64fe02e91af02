"""Revises roles by how a notice is laid out: a memo's own date, labelled fields, and an agenda."""

from itertools import pairwise

from mailagent.language.pattern import Pattern
from mailagent.times.mention import BLANK, Mention, count_words
from mailagent.times.moments import minutes_of
from mailagent.times.verdicts import Role

_OPENS_A_LINE = Pattern(r"(?:^|\n)[ \t]*[ \d.)•*-]{0,4}$")


def revise(mentions: list[Mention]) -> None:
    for one in mentions[:1]:
        if _dates_the_letter(one):
            one.role = Role.PAST
    for one in mentions:
        one.labelled = one.is_live and bool(
            one.vocab.time_field.search(one.blanked[: one.phrase.start][-30:])
        )
    for run in _agendas(mentions):
        for item in run[1:]:
            item.role = Role.ASIDE
        run[0].opens_agenda = True


def _dates_the_letter(one: Mention) -> bool:
    vocab = one.vocab
    day, above = one.phrase.day, one.blanked[: one.phrase.start]
    if not (day and day.year) or one.phrase.is_timed or not one.stands_alone:
        return False
    if not above.strip():
        return bool(vocab.letter.search(one.onward))
    return bool(
        vocab.label.search(one.lead)
        and vocab.memo_field.search(above[-200:])
        and vocab.memo_field.search(one.onward)
    )


def _agendas(mentions: list[Mention]) -> list[list[Mention]]:
    """Runs of lines that each hold a later clock time and what happens then. Bare times are options."""
    runs: list[list[Mention]] = []
    for left, right in pairwise(one for one in mentions if one.phrase.clock):
        if _is_item(left) and _is_item(right) and not right.phrase.day and _follows(left, right):
            if runs and runs[-1][-1] is left:
                runs[-1].append(right)
            else:
                runs.append([left, right])
    return [
        run
        for run in runs
        if not run[0].vocab.choice.search(run[0].blanked[: run[-1].phrase.end + 80][-600:])
    ]


def _is_item(one: Mention) -> bool:
    vocab = one.vocab
    if one.role in (Role.OLD, Role.BUSY, Role.NEW):
        return False
    start, end = one.passage.span(one.phrase.start, one.phrase.end)
    if not _OPENS_A_LINE.search(one.passage.written[max(0, start - 40) : start]):
        return False
    if one.passage.written[end : end + 20].lstrip(" \t-:")[:1].islower():
        return False
    title = one.onward.partition("\n")[0].partition(BLANK)[0]
    offers = vocab.alternative.match(title.strip(" ,")) or vocab.assent.search(title) or "?" in title
    return count_words(title) > 0 and not (offers or vocab.availability.match(title.strip(" -:(")))


def _follows(left: Mention, right: Mention) -> bool:
    between = left.blanked[left.phrase.end : right.phrase.start]
    same_zone = left.phrase.zone == right.phrase.zone or right.phrase.zone is None
    later = minutes_of(left.phrase)[0] < minutes_of(right.phrase)[0]
    return later and same_zone and len(between) < 400 and BLANK not in between
