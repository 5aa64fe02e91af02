"""Weekdays and months in German."""

from mailagent.language.topics.date_names import DateNames

WORDS = DateNames(
    weekdays=(
        "Montag mo",
        "Dienstag di dinstag diensttag",
        "Mittwoch mi mitwoch",
        "Donnerstag do donerstag donnertag",
        "Freitag fr",
        "Samstag sa sonnabend",
        "Sonntag so",
    ),
    months=(
        "Januar jan jänner jän",
        "Februar feb febr feber",
        "März mär mrz",
        "April apr",
        "Mai",
        "Juni jun",
        "Juli jul",
        "August aug",
        "September sep sept",
        "Oktober okt",
        "November nov",
        "Dezember dez",
    ),
)
