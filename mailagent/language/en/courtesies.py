"""Greetings, closings and titles."""

from mailagent.language.topics.courtesies import Courtesies

WORDS = Courtesies(
    greeting=r"(?:hi|hello|hey|hiya|howdy|dear|greetings|good (?:morning|afternoon|evening|day))\b",
    weak_greeting=r"(?:morning|afternoon|evening)\b",
    group="all|everyone|both|team|folks|colleagues",
    not_a_name="there|and|or|sir|madam",
    closing=(
        "(?:(?:with |my |many |very |yours |all the |and |& ){0,4}"
        "(?:(?:best|kind(?:est)?|warm(?:est)?) ?){0,2}(?:regards|wishes|thanks(?: again| so much)?"
        "|thanks? (?:you|again)|sincerely|faithfully|truly|best|yours|cheers|warmly|kindly|cordially"
        "|respectfully|gratefully|take care|(?:talk|speak) soon|br|rgds|thx|ciao) ?){1,2}"
    ),
    free_closing=r"yours \w{5,10}",
    title="dr|prof|professor|mr|mrs|ms|miss|mx|rev",
)
