"""The zones of places and abbreviations, by the names of any language and then by the tz database."""

import unicodedata
from collections import defaultdict
from functools import cache
from importlib.resources import files

from mailagent.language import registry
from mailagent.language.topics.places import Places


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


@cache
def all_places() -> Places:
    """Where two languages have the same name, the earlier one's."""
    languages = list(reversed(registry.all_words(Places).values()))
    return Places(
        {name: zone for own in languages for name, zone in own.names.items()},
        {name: zone for own in languages for name, zone in own.abbreviations.items()},
        {name: zone for own in languages for name, zone in own.states.items()},
    )


def city_named(name: str) -> str | None:
    """The zone that the tz database names for the city."""
    return _cities().get(name.lower())


def place_named(name: str) -> str | None:
    """The place's IANA zone."""
    plain = "".join(c for c in unicodedata.normalize("NFD", name.lower()) if not unicodedata.combining(c))
    return all_places().names.get(plain) or city_named(plain)
