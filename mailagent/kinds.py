"""The table of the kinds of mail. Settings, engines, flows and the screen all read it."""

from typing import Literal, NamedTuple

Category = Literal["meeting", "urgent", "inquiry", "spam", "normal"]


class MailKind(NamedTuple):
    flow: str
    """The function that handles such mail, as "module:function" under `agent/flows/`."""
    priority: int
    """The usual priority, which a mail gets when the user or a rule relabels it."""
    needs_reply: bool
    """Whether such mail usually asks for an answer. Automatic mail is never given a kind that does."""
    short_label: str
    """For a narrow inbox. A kind without one gets no label in the inbox at any width."""
    colour: str
    """The name of a theme colour."""
    summary: str
    """For the user, in the dialog that corrects a mail's kind."""
    definition: str
    """For Claude, in the prompt that reads a mail."""


KINDS: dict[Category, MailKind] = {
    "meeting": MailKind(
        flow="meeting:handle_meeting_mail",
        priority=3,
        needs_reply=True,
        short_label="mtg",
        colour="secondary",
        summary="asks to meet, move or cancel",
        definition="a person arranges, moves, cancels, announces or reminds of a meeting, call, meal or "
        "visit that the user is expected at, however urgent it is. See meeting_intent.",
    ),
    "urgent": MailKind(
        flow="acknowledgement:handle_urgent",
        priority=5,
        needs_reply=True,
        short_label="urg",
        colour="error",
        summary="a person needs action within a day",
        definition="a person needs the user to act within about a day, and says so or names such a deadline.",
    ),
    "inquiry": MailKind(
        flow="acknowledgement:acknowledge",
        priority=3,
        needs_reply=True,
        short_label="inq",
        colour="accent",
        summary="asks about prices, products or terms",
        definition="a customer or prospect asks about the user's prices, products or terms.",
    ),
    "spam": MailKind(
        flow="spam:handle_spam",
        priority=1,
        needs_reply=False,
        short_label="spm",
        colour="muted",
        summary="advertising and junk",
        definition="advertising, conference and webinar promotion, calls for papers, scams, phishing, and "
        "cold sales and their follow-ups, even when they shout, end in a question or ask for a call.",
    ),
    "normal": MailKind(
        flow="acknowledgement:handle_normal",
        priority=2,
        needs_reply=False,
        short_label="",
        colour="muted",
        summary="anything else",
        definition="everything else: other questions and requests, news, thanks, a personal letter even to "
        "many friends, and notices such as receipts, alerts, editorial newsletters, and surveys or "
        "announcements to all staff.",
    ),
}
