"""How German is recognised."""

from mailagent.language.pattern import Pattern
from mailagent.language.topics.identity import Identity

WORDS = Identity(
    common="""der das und ich nicht sie wir ist ein eine einen einem einer mit für fuer auf zu zum zur
    von vom dem den des im um ab bis bei beim nach aus vor uns dir dich mir mich du ihr ihre ihren ihnen
    euch es er wie oder aber auch noch schon nur dann doch mal wenn dass ob da ja nein kein keine sehr
    gut sind wird werden habe hab haben hast kann kannst muss geht ginge wäre waere hätte würde könnte
    soll wollen machen hallo guten liebe lieber viele vielen herr frau lg vg mfg zeit halb gegen neu
    diese dieser unser unsere unseren meine mein dein deine hier jetzt alles sich etwas zwei drei vier
    fünf sechs sieben acht neun zehn""",
    telling="""uhr morgen übermorgen uebermorgen heute woche termin passt statt leider gern gerne bitte
    danke grüße grüsse gruß gruss geehrte geehrter können koennen könnten nächste nächsten naechste
    vormittag nachmittag abend stunde stunden minuten besprechung treffen einladung absage verschieben
    viertel kw sonnabend januar jänner februar märz oktober dezember wann ich nicht wir für hallo liebe
    zum zur mitternacht abends morgens vormittags nachmittags""",
    marks=Pattern(r"ß|\b(?:um|gegen|halb) \d|\duhr|(?:ungen|keit|lich)\b"),
    borrowed="was will hi meeting call sorry best",
    legal_notice=Pattern(r"diese (?:e-?mail|nachricht).{0,80}vertraulich"),
)
