"""Weekdays and months in English."""

from mailagent.language.topics.date_names import DateNames

WORDS = DateNames(
    weekdays=(
        "Monday mondays mon mondy",
        "Tuesday tuesdays tue tues tuseday teusday tueday",
        "Wednesday wednesdays wed weds wensday wednsday wedensday wendesday wendsday",
        "Thursday thursdays thu thur thurs thrusday thurday thusday",
        "Friday fridays fri firday",
        "Saturday saturdays sat saterday",
        "Sunday sundays sun",
    ),
    months=(
        "January jan",
        "February feb",
        "March mar",
        "April apr",
        "May",
        "June jun",
        "July jul",
        "August aug",
        "September sep sept",
        "October oct",
        "November nov",
        "December dec",
    ),
)
