"""Display names as they are written in English."""

from mailagent.language.topics.personal_names import NameWords

WORDS = NameWords(
    roles="inc|ltd|llc|llp|plc|gmbh|corp|co|company|corporation|limited|group|holdings|partners|associates"
    "|team|support|sales|services?|info|admin|administrator|office|desk|helpdesk|billing|accounts?|accounting"
    "|finance|hr|it|resources|recruiting|recruitment|talent|careers|marketing|purchasing|procurement|legal"
    "|operations|security|reception|bookings?|events?|news|newsletter|notifications?|alerts?|calendar|reply"
    "|noreply|mail|mailer|customer|department|dept|committee|council|university|college|school|institute|bank"
    "|hotel|clinic|hospital|labs?|studios?|systems?|solutions|software|tech|technology|technologies"
    "|consulting|logistics|industries|international|global|trading|media|capital|ventures|foundation|agency"
    "|store|shop|manager|director|assistant|secretary|staff|client|vendor|supplier|user|contact"
    "|web ?site|web|site|webmaster|wordpress|(?:web|contact)?forms?|submissions?|[ei]nquir(?:y|ies)"
    "|visitor|the|of|and|for",
    common="the|and|of|for|with|from|via|at|to|in|on|de|van|von|inc|ltd|llc|co|corp|company|group|team"
    "|office|sales|support|info|admin|meeting|call|sync|review|project|weekly|lunch|hello|hi|help|me|jobs"
    "|orders?|press",
    suffixes=r"jr|sr|ii|iii|iv|ph\.?d|m\.?d|mba|esq|cpa|cfa|pmp|rn|m?sc|ce?o|cto|cfo",
    legal_forms="inc|ltd|llc|llp|co",
    particles=r"v[ao]n|de[lnr]?|d[aiu]|dos|l[ae]|al|el|bin|st\.?",
    before_affiliation="via|from|at|on behalf of",
    often_first="kim|park|choi|nguyen|tran|sato|suzuki|tanaka",
)
