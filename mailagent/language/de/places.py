"""Places and time zones in German."""

from mailagent.language.de.spelling import spellings
from mailagent.language.topics.places import Places, by_name

_NAMES = by_name({
    "Europe/Berlin": "deutschland,deutscher,deutsche,berliner,mitteleuropäischer,mitteleuropäische,münchen,"
    "köln,hamburg,frankfurt,stuttgart,düsseldorf,leipzig",
    "Europe/Vienna": "österreich,österreichischer,wien,wiener,graz",
    "Europe/Zurich": "schweiz,schweizer,zürich,zürcher,genf,basel,bern",
    "Europe/London": "england,großbritannien,britischer,englischer,londoner,london,uk",
    "Europe/Paris": "frankreich,französischer,pariser,mailand,rom,brüssel,warschau,prag,kopenhagen",
    "Europe/Madrid": "spanien,spanischer",
    "Europe/Lisbon": "portugal,portugiesischer,lissabon,lissabonner",
    "Europe/Athens": "griechenland,griechischer,athen",
    "Europe/Moscow": "moskau,moskauer",
    "America/New_York": "new york,new yorker,ostküste,ostküsten,us-ostküste,us-ostküsten,boston,bostoner",
    "America/Chicago": "chicago,chicagoer",
    "America/Los_Angeles": "kalifornien,kalifornischer,westküste,westküsten,pazifischer,san francisco",
    "Asia/Kolkata": "indien,indischer",
    "Asia/Singapore": "singapur,singapurer",
    "Asia/Shanghai": "china,chinesischer,peking,pekinger,shanghai,shanghaier",
    "Asia/Taipei": "taiwan,taipeh,taipeher,taiwanischer,taiwanesischer",
    "Asia/Tokyo": "japan,japanischer,tokio,tokioter",
})  # fmt: skip

WORDS = Places(
    {spelling: zone for name, zone in _NAMES.items() for spelling in spellings(name)},
    by_name({"Europe/Berlin": "MEZ,MESZ", "Europe/Athens": "OEZ,OESZ", "Europe/Lisbon": "WEZ,WESZ"}),
)
