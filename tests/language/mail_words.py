"""Builds the small mails that each language's tests read."""

from email.message import EmailMessage

from mailagent.mail.parse.message import parse


def mail(text, subject="Plan", sender="Eva Roth <eva@example.org>", **headers):
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = sender, "me@example.com", subject
    for name, value in headers.items():
        message[name.replace("_", "-")] = value
    message.set_content(text)
    return parse(bytes(message))
