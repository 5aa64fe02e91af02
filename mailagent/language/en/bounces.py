"""The words by which a mail server says that it could not deliver a mail."""

from mailagent.language.topics.bounces import Bounces

WORDS = Bounces(
    subject=(
        "undeliver|non[- ]?deliver|not (?:be )?delivered|returned (?:e?-?mail|message|to sender)"
        "|failure notice|mail system error|deliver(?:y|ing)? (?:has )?(?:status|fail|error|problem|report"
        "|notification|delayed|warning|incomplete)|(?:mail|message) (?:fail|error|rejected|blocked|bounced"
        "|delayed)|(?:could not|couldn't|unable to|cannot|failed to) (?:send|deliver)"
        "|failed (?:mail|delivery)|delayed mail|error sending|warning: message|user unknown"
        "|permanent (?:error|failure)"
    ),
    success_subject=(
        r"^(?:successful|delivered:|relayed:|return receipt|report domain:)|\((?:success|relay)\w{0,3}\)$"
    ),
    failure=(
        r"(?:message|mail)\b[^.!?]{0,200}?(?:(?:not|n't|unable to) (?:be |been )?(?:deliver|reach|sent)"
        r"|undeliverable|was rejected|bounced)|(?:unable|failed|not able|n't able|could not|couldn't|error"
        r"|trouble)(?: \w{1,12}){0,4} deliver\w{0,3} (?:\w{1,9} ){0,2}(?:message|e?-?mail)"
        r"|delivery (?:has failed )?to (?:the following|these) recipient|(?:following|these) (?:\w{1,9} )?"
        r"(?:address|recipient)[\w()]{0,4}[^.]{0,40}(?:fail|error|problem|reject)"
        r"|(?:user|recipient|mailbox|address)(?: address)? (?:is |was )?(?:unknown|not found|full"
        r"|unavailable|rejected|over quota)|(?:unknown|invalid|no such|no valid) (?:user|recipient|mailbox)"
        r"|not a member of this (?:mailing )?list|bouncetype|not allowed to post"
    ),
    by_hand=r"^\W*(?:hi|hello|dear|hey|folks)\b(?!\W{1,3}this is the)|\b(?:i|i've|i'll|we've)\b| wrote:",
    mailing_list="list",
    cause=(
        r"unknown|not (?:be )?(?:found|exist|listed|recogni|a member)|n't (?:be found|exist|have)|no such"
        r"|invalid|no valid|full\b|quota|exceed|reject|refused|denied|blocked|disabled|timed out|expired"
    ),
    still_trying=(
        r"\bdelay|will (?:be )?(?:retr|keep trying|continue)|not yet been delivered"
        r"|warning (?:message )?only|still being retried"
    ),
    gave_up="permanent|given up|giving up|no further",
    copy_heading="original message|this is a copy|below this line|unsent message",
)
