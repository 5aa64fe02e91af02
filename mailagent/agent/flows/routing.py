"""Picks the flow for a mail that has been read, or finds that none is called for."""

from collections.abc import Callable
from datetime import timedelta
from pkgutil import resolve_name

from mailagent.agent.flows import options
from mailagent.agent.flows.acknowledgement import acknowledge
from mailagent.agent.flows.context import FlowContext, UserChoice
from mailagent.agent.flows.unclear_time import ask_which_time
from mailagent.agent.plan import Decision, ask_user
from mailagent.agent.understanding import Sifted, invitation_in
from mailagent.engines.reading import SURE_ENOUGH
from mailagent.errors import MailagentError
from mailagent.kinds import KINDS, Category
from mailagent.mail.model import MARKER_HEADER
from mailagent.mail.parse.bounce import read_bounce
from mailagent.proposals.freshness import answered_elsewhere
from mailagent.proposals.questions import NOTED

# How many drafted replies a thread may have had, and within what time, before the user is asked instead.
_COOLDOWN = (4, timedelta(hours=1))
_COOLDOWN_WITH_ASSISTANT = (2, timedelta(hours=24))


def route(flow: FlowContext) -> Decision:
    choice, sifted = flow.user_choice.choice, flow.sifted
    if sifted and choice in ("", "release", "retry"):
        return _set_aside(flow, sifted)
    if choice == "reply":
        return acknowledge(flow)
    try:
        invitation = invitation_in(flow.mail, flow.context.config, flow.context.clock.now())
    except MailagentError as error:
        return ask_user(f"Nothing was done about the mail from {flow.who}: {error}.", options.REPLY)
    if invitation:
        from mailagent.agent.flows.invitation import handle_invitation

        return handle_invitation(flow, invitation)
    if choice in ("", "release", "retry") and (decision := _not_for_the_agent(flow)):
        return decision
    if choice in ("release", "retry"):
        flow.user_choice = UserChoice()  # These say nothing of how to answer.
    return flow_for(flow.reading.category)(flow)


def flow_for(category: Category) -> Callable[[FlowContext], Decision]:
    """The function that the table of kinds names for `category`."""
    handle: Callable[[FlowContext], Decision] = resolve_name(f"{__package__}.{KINDS[category].flow}")
    return handle


def _set_aside(flow: FlowContext, sifted: Sifted) -> Decision:
    if sifted.kind == "quarantine":
        text = f"Quarantined, because {sifted.reason}. You can read it; the agent will not act on it."
        return Decision("quarantine", text, options=(options.RELEASE, NOTED))
    if sifted.kind == "unreadable":
        return ask_user(f"The mail from {flow.who} could not be read. {sifted.reason}")
    messages = flow.context.messages
    if sifted.kind == "bounce" and (bounce := read_bounce(messages.raw(flow.conversation.row.id))):
        original = messages.find(bounce.original_message_id) if bounce.original_message_id else None
        if original and original.sender.key in flow.context.config.addresses:
            fate = "was not delivered" if bounce.permanent else "is delayed"
            to = ", ".join(bounce.recipients or [address.address for address in original.to])
            return Decision(
                "escalate",
                f"Your mail {original.subject!r} to {to} {fate}: {bounce.reason}",
                options=(NOTED,),
            )
    return Decision("file", f"No answer is drafted: {sifted.reason}.")


def _not_for_the_agent(flow: FlowContext) -> Decision | None:
    reading, context = flow.reading, flow.context
    if answered_elsewhere(context.proposal_service, context.messages, flow.conversation.row.id):
        return Decision("file", "You have answered it already.")
    existing = context.proposals.of_messages([flow.conversation.row.id])
    if any(proposal.draft and proposal.state != "discarded" for proposal in existing):
        return Decision("file", "You have a draft of a reply to it already.")
    if reading.confidence < SURE_ENOUGH:
        if reading.language == "other" and reading.engine == "local":
            return ask_user("This is in a language that the local engine cannot read.")
        if reading.category == "meeting" and (meeting := reading.meeting):
            if meeting.times.disputed:
                return None  # The meeting flow asks, once it has looked for the event.
            # Without a day, the choices mean nothing until that event is found.
            if meeting.times.choices and meeting.intent != "cancel" and not meeting.times.day_assumed:
                return ask_which_time(flow, meeting.times)
        guess = f"This may be {reading.category} mail"
        if reading.category == "normal":
            guess = f"{flow.who} seems to want {'an' if reading.needs_reply else 'no'} answer"
        text = f"{guess}, but that is only {reading.confidence:.0%} sure."
        acts = reading.needs_reply or reading.category == "meeting"
        return ask_user(text, *((options.PROCEED,) if acts else ()), options.REPLY)
    if flow.mail.relayed_by and reading.meeting and reading.meeting.intent in ("reschedule", "cancel"):
        text = f"A web form changes a meeting in the name of {flow.who}. Anyone can fill one in."
        return ask_user(text, options.PROCEED, options.REPLY)
    if _merely_copied(flow) and reading.category != "urgent":
        return Decision("file", "You are only copied on it.")
    if _merely_copied(flow):
        return Decision("file", "It is urgent, but you are only copied on it.", options=(NOTED,))
    if (reading.needs_reply or reading.meeting) and _cooling_down(flow):
        text = "Several drafted replies went to this thread just now; the other side may be automatic too."
        return ask_user(text, options.PROCEED)
    return None


def _merely_copied(flow: FlowContext) -> bool:
    """Whether the user is neither in To nor addressed by name."""
    mail, own = flow.mail, flow.case.own_addresses
    if not mail.to or any(address.key in own for address in mail.to):
        return False
    # Mail to a list or in Bcc does not name the user at all. A team's meeting, or an inquiry to a shared
    # address, still concerns them.
    if flow.reading.category != "normal" and not any(a.key in own for a in mail.cc):
        return False
    return not flow.case.speaks_to_user


def _cooling_down(flow: FlowContext) -> bool:
    most, within = _COOLDOWN_WITH_ASSISTANT if flow.mail.header(MARKER_HEADER) else _COOLDOWN
    since = flow.context.clock.now() - within
    drafted = (p for p in flow.conversation.proposals() if p.state == "sent" and p.origin == "agent")
    return sum(1 for p in drafted if not p.edited and p.due and p.due > since) >= most
