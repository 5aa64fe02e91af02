"""The words of automatic replies and away notices."""

from mailagent.language.topics.auto_replies import AutoReplies

WORDS = AutoReplies(
    label="auto(?:matische?)?[- _]?antwort|abwesenheitsnotiz",
    away_subject="abwesen",
    says_so="dies ist eine automatische antwort",
    away="ich bin .{0,60}(?:nicht im (?:büro|haus)|abwesend|außer haus|im urlaub)",
    stock_phrase="nicht weitergeleitet|dringenden fällen",
    no_reply="nicht[-_.]?antworten|keine[-_.]?antwort",
)
