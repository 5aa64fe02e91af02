"""A subject or a body, parsed: its phrases with their roles, and its lengths."""

from mailagent.agent.times import layout, lists, neighbours, roles
from mailagent.agent.times.passage import STRUCK, Passage
from mailagent.agent.times.phrases import parse
from mailagent.agent.times.said import Said, in_sentences
from mailagent.agent.times.verdicts import Role

MOST_CHARACTERS = 20_000
MOST_PHRASES = 80


class Statement:
    def __init__(self, written: str) -> None:
        self.passage = Passage(written[:MOST_CHARACTERS], hide_struck=True)
        phrases, self.lengths = parse(self.passage)
        self.crowded = len(phrases) > MOST_PHRASES
        if self.crowded:
            phrases = []
        self.said = in_sentences([phrase for phrase in phrases if not phrase.is_zone_only], self.passage)
        groups = lists.grouped(self.said)
        for group in groups:
            roles.assign(group)
            lists.share(group)
        neighbours.revise(groups)
        layout.revise(self.said)
        for phrase in phrases:
            if phrase.is_zone_only:
                lists.share_zone(phrase, self.said, self.passage.text)

    def struck_out(self) -> list[Said]:
        """The times in `~~…~~`, which are given up. The rest is read as if they were not there."""
        struck = STRUCK.findall(self.passage.written)
        said = Statement(" ".join(struck)).said if struck else []
        for one in said:
            one.role = Role.OLD
        return said
