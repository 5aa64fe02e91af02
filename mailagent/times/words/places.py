"""The zones of cities, states and countries: a short list of our own, and then the tz database."""

import unicodedata
from collections import defaultdict
from functools import cache
from importlib.resources import files


def _by_name(table: dict[str, str]) -> dict[str, str]:
    return {name: zone for zone, names in table.items() for name in names.split(",")}


ZONE_NAMES = _by_name({
    "America/New_York": "eastern,us eastern,east coast,new york,ny,nyc,boston,toronto,miami,atlanta,dc,"
    "美東,美國東部,美國東岸,紐約,多倫多",
    "America/Chicago": "central,us central,chicago,houston,dallas,austin,texas,美中,美國中部,芝加哥",
    "America/Denver": "mountain,denver",
    "America/Los_Angeles": "pacific,us pacific,west coast,california,los angeles,la,san francisco,sf,"
    "seattle,vancouver,美西,美國西部,美國西岸,太平洋,加州,舊金山,洛杉磯,西雅圖,溫哥華",
    "America/Sao_Paulo": "sao paulo,são paulo",
    "Europe/London": "uk,british,london,英國,倫敦",
    "Europe/Dublin": "irish,ireland,dublin",
    "Europe/Paris": "central european,central europe,paris,france,french,berlin,munich,frankfurt,germany,"
    "german,amsterdam,madrid,rome,milan,zurich,swiss,stockholm,中歐,歐洲中部,德國,法國,巴黎,柏林",
    "Asia/Dubai": "dubai,uae,gulf,杜拜,迪拜",
    "Asia/Jerusalem": "israel,tel aviv",
    "Asia/Kolkata": "india,indian,delhi,mumbai,bangalore,bengaluru,印度",
    "Asia/Bangkok": "bangkok,thailand,vietnam,hanoi,jakarta,泰國,曼谷,越南",
    "Asia/Singapore": "singapore,malaysia,manila,新加坡,馬來西亞",
    "Asia/Hong_Kong": "hong kong,hk,香港",
    "Asia/Shanghai": "china,beijing,shanghai,shenzhen,北京,中國,上海,大陸,深圳",
    "Asia/Taipei": "taiwan,taipei,tw,台灣,台北",
    "Asia/Tokyo": "japan,tokyo,日本,東京",
    "Asia/Seoul": "korea,korean,seoul,韓國,首爾",
    "Australia/Sydney": "sydney,melbourne,australian eastern,雪梨,悉尼,墨爾本",
    "Pacific/Auckland": "new zealand,nz,auckland,紐西蘭,新西蘭",
})  # fmt: skip
"""The words that are looked for everywhere, as in "London time". Their zones are where most mail is from."""

_MORE = _by_name({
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

STATES = _by_name({
    "America/New_York": "CT,DC,DE,FL,GA,MA,MD,ME,MI,NC,NH,NJ,NY,OH,PA,RI,SC,VA,VT,WV",
    "America/Chicago": "AL,AR,IA,IL,KS,LA,MN,MO,MS,NE,OK,TX,WI",
    "America/Denver": "CO,MT,NM,UT,WY",
    "America/Phoenix": "AZ",
    "America/Los_Angeles": "CA,NV,OR,WA",
    "America/Anchorage": "AK",
    "Pacific/Honolulu": "HI",
})  # fmt: skip
"""The postal codes of the US states that lie wholly or nearly in one zone."""


@cache
def zones_by_country() -> dict[str, list[str]]:
    """By ISO code."""
    zones = defaultdict(list)
    for line in files("tzdata.zoneinfo").joinpath("zone.tab").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            country, _, zone, *_ = line.split("\t")
            zones[country].append(zone)
    return dict(zones)


@cache
def _cities() -> dict[str, str]:
    zones = (zone for zones in zones_by_country().values() for zone in zones)
    return {zone.rpartition("/")[2].replace("_", " ").lower(): zone for zone in zones}


def place_named(name: str) -> str | None:
    """The place's IANA zone."""
    plain = "".join(c for c in unicodedata.normalize("NFD", name.lower()) if not unicodedata.combining(c))
    return ZONE_NAMES.get(plain) or _MORE.get(plain) or _cities().get(plain)
