"""Places and time zones in English."""

from mailagent.language.topics.places import Places, by_name

ZONE_NAMES = by_name({
    "America/New_York": "eastern,us eastern,east coast,new york,ny,nyc,boston,toronto,miami,atlanta,dc",
    "America/Chicago": "central,us central,chicago,houston,dallas,austin,texas",
    "America/Denver": "mountain,denver",
    "America/Los_Angeles": "pacific,us pacific,west coast,california,los angeles,la,san francisco,sf,"
    "seattle,vancouver",
    "America/Sao_Paulo": "sao paulo",
    "Europe/London": "uk,british,london",
    "Europe/Dublin": "irish,ireland,dublin",
    "Europe/Paris": "central european,central europe,paris,france,french,berlin,munich,frankfurt,germany,"
    "german,amsterdam,madrid,rome,milan,zurich,swiss,stockholm",
    "Asia/Dubai": "dubai,uae,gulf",
    "Asia/Jerusalem": "israel,tel aviv",
    "Asia/Kolkata": "india,indian,delhi,mumbai,bangalore,bengaluru",
    "Asia/Bangkok": "bangkok,thailand,vietnam,hanoi,jakarta",
    "Asia/Singapore": "singapore,malaysia,manila",
    "Asia/Hong_Kong": "hong kong,hk",
    "Asia/Shanghai": "china,beijing,shanghai,shenzhen",
    "Asia/Taipei": "taiwan,taipei,tw",
    "Asia/Tokyo": "japan,tokyo",
    "Asia/Seoul": "korea,korean,seoul",
    "Australia/Sydney": "sydney,melbourne,australian eastern",
    "Pacific/Auckland": "new zealand,nz,auckland",
})  # fmt: skip
"""The names that are looked for everywhere, as in "London time"."""

_MORE = by_name({
    "America/New_York": "new york city,manhattan,brooklyn,philadelphia,pittsburgh,baltimore,orlando,tampa,"
    "charlotte,raleigh,cleveland,cincinnati,ottawa,montreal,new jersey,massachusetts,connecticut,"
    "pennsylvania,maryland,virginia,ohio,michigan,florida,north carolina,south carolina,ontario,quebec",
    "America/Chicago": "san antonio,fort worth,omaha,minneapolis,kansas city,st. louis,milwaukee,nashville,"
    "memphis,new orleans,oklahoma,tulsa,illinois,wisconsin,minnesota,iowa,missouri,louisiana,nebraska",
    "America/Denver": "salt lake city,albuquerque,boulder,calgary,colorado,utah,new mexico,montana,alberta",
    "America/Phoenix": "arizona,tucson,scottsdale",
    "America/Los_Angeles": "portland,san diego,sacramento,oakland,palo alto,las vegas,oregon,nevada",
    "America/Tijuana": "baja california",
    "America/Indiana/Indianapolis": "indiana",
    "America/Cancun": "chetumal",
    "America/Miquelon": "saint pierre and miquelon",
    "America/Bahia": "salvador",
    "America/Regina": "saskatchewan",
    "America/Sao_Paulo": "brasilia,rio de janeiro",
    "Atlantic/Cape_Verde": "cabo verde",
    "Europe/London": "edinburgh,glasgow,england,scotland,greenwich mean",
    "Europe/Paris": "hamburg,cologne,stuttgart,dusseldorf,geneva,basel,bern,barcelona,lyon,rotterdam",
    "Africa/Lagos": "west central africa",
    "Africa/Johannesburg": "cape town,pretoria",
    "Indian/Mauritius": "port louis",
    "Asia/Dubai": "abu dhabi",
    "Asia/Almaty": "astana",
    "Asia/Kolkata": "new delhi,chennai,pune",
    "Asia/Colombo": "sri jayawardenepura",
    "Asia/Srednekolymsk": "chokurdakh",
    "Asia/Tokyo": "osaka",
    "Australia/Sydney": "canberra",
    "Pacific/Guadalcanal": "solomon",
    "Pacific/Tongatapu": "nuku'alofa",
    "Etc/GMT+12": "international date line west",
})  # fmt: skip

_STATES = by_name({
    "America/New_York": "CT,DC,DE,FL,GA,MA,MD,ME,MI,NC,NH,NJ,NY,OH,PA,RI,SC,VA,VT,WV",
    "America/Chicago": "AL,AR,IA,IL,KS,LA,MN,MO,MS,NE,OK,TX,WI",
    "America/Denver": "CO,MT,NM,UT,WY",
    "America/Phoenix": "AZ",
    "America/Los_Angeles": "CA,NV,OR,WA",
    "America/Anchorage": "AK",
    "Pacific/Honolulu": "HI",
})  # fmt: skip

ABBREVIATIONS = by_name({
    "America/New_York": "ET,EST,EDT",
    "America/Chicago": "CT,CST,CDT",
    "America/Denver": "MT,MST,MDT",
    "America/Los_Angeles": "PT,PST,PDT",
    "America/Anchorage": "AKST,AKDT",
    "Pacific/Honolulu": "HST",
    "America/Sao_Paulo": "BRT",
    "UTC": "UTC,GMT",
    "Europe/London": "BST",
    "Europe/Paris": "CET,CEST",
    "Europe/Athens": "EET,EEST",
    "Europe/Moscow": "MSK",
    "Africa/Johannesburg": "SAST",
    "Asia/Dubai": "GST",
    "Asia/Kolkata": "IST",
    "Asia/Bangkok": "ICT,WIB",
    "Asia/Singapore": "SGT,MYT,PHT",
    "Asia/Hong_Kong": "HKT",
    "Asia/Taipei": "TPE",
    "Asia/Tokyo": "JST",
    "Asia/Seoul": "KST",
    "Australia/Perth": "AWST",
    "Australia/Adelaide": "ACST,ACDT",
    "Australia/Sydney": "AET,AEST,AEDT",
    "Pacific/Auckland": "NZT,NZST,NZDT",
})  # fmt: skip

WORDS = Places(_MORE | ZONE_NAMES, ABBREVIATIONS, _STATES)
