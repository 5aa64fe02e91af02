"""The gaps that a writer names in a full day: "I have a break between 12 and 1 or 2 and 3"."""

from mailagent.times.mention import Mention
from mailagent.times.verdicts import Role


def offer_gaps(mentions: list[Mention]) -> None:
    """Puts each gap forward, with the day before it that was called full."""
    for index, gap in enumerate(mentions):
        if not (gap.phrase.until and gap.role is Role.ASIDE and gap.vocab.has_gap.search(gap.lead)):
            continue
        gap.role = Role.OFFERED
        _offer_further(gap, mentions[index + 1 :])
        day = mentions[index - 1] if index and not gap.phrase.day else None
        dated = any(o.phrase.day and o.sentence == gap.sentence and o is not day for o in mentions)
        if day is None or dated or day.phrase.is_timed or day.role not in (Role.BUSY, Role.STATED):
            continue
        if day.phrase.day and (day.sentence == gap.sentence or day.sentence[1] == gap.sentence[0]):
            day.role = Role.OFFERED


def _offer_further(last: Mention, later: list[Mention]) -> None:
    vocab = last.vocab
    for mention in later:
        between = last.gap_to(mention)
        if mention.phrase.clock is None:
            return
        if last.phrase.until is None and vocab.gap_ends.fullmatch(between):
            last.phrase.until, last.phrase.between = mention.phrase.clock, True
        elif vocab.gap_goes_on.fullmatch(between):
            mention.role, last = Role.OFFERED, mention
        else:
            return
