"""Alternatives that several patterns share."""

MEETINGS = (
    r"[a-z]*(?:termin|treffen|besprechung|gespräch|meeting|sitzung|konferenz|runde|besichtigung|essen|probe|"
    r"versammlung|beratung|schulung|übergabe|sprechstunde|präsentation)(?:s|e|en)?|[a-z]*call|telefonat|telko|"
    r"vi[ck]o|jour fixe|workshop|austausch|abstimmung|interview|besuch|kaffee|frühstück|lunch|daily|weekly|"
    r"review|kick-?off|demo|sync|retro|verabredung|elternabend|einladung"
)
MOVE = (
    r"(?:ver|um|vor|vorver)(?:schieb|leg|tag|zieh|buch|plan)(?:en?|s?t)|verschoben|"
    r"(?:vor|um)(?:ge|zu)(?:zogen|ziehen|legt|legen|bucht|buchen)|vorzuverlegen|(?:ge)?sch(?:ieb|ob)(?:en?|t)|"
    r"(?:ge)?änder[nt]|rutsch(?:t|en)|tauschen"
)
CANCEL = (
    r"ab(?:ge|zu)?sag(?:en?|t)|stornier(?:en?|t)|(?:ge)?cancel[nt]|streichen|gestrichen|entf(?:ällt|allen)|"
    r"aus(?:ge)?fallen|hinfällig|abgesetzt|abblasen|abgeblasen|sausen"
)
NOT = (
    r"(?:nicht|nich|net|nit|(?<!spricht )(?<!noch )(?:nix|nichts)(?! vor\b| dagegen))\b(?! (?:auch|"
    r"vergessen|aus(?<=llt nicht aus)|nur|schlecht|"
    r"wahr|lange|länger|viel|besser)\b)|"
    r"kein(?:e[nrms]?)?\b(?! (?:problem|thema|ding|sorge|stress|termine|ander|weiter))"
)
ABSENT = (
    r"verhindert|(?<!von )unterwegs|(?:im |in den |auf )?(?:urlaub|ferien)|außer haus|abwesend|"
    r"verreist|krank|weg|"
    r"(?:dienst|geschäfts)reise|auf reisen|geschlossen"
)
BEFORE_A_TIME = (
    r"(?: (?:am|um|a[bn]|den|de[mr]|die|das|vo[mn]|für|gegen|in|im|zum|bis|erst|schon|mehr|wie|geplant|"
    r"bisher|vereinbart))*:? ?$"
)
"""The small words that may stand between a cue and its time."""
