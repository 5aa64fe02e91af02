"""The words in a government's table of holidays and workdays."""

from mailagent.language.topics.holiday_files import HolidayFiles

WORDS = HolidayFiles(
    start_column="von|beginn|(?:start|anfangs)datum",
    end_column="bis|ende|enddatum",
    plain_date_column="datum",
    date_column=".*datum",
    day_off_column="(?:ist)?feiertag|(?:arbeits)?frei",
    workday_column="(?:ist)?arbeitstag",
    question_column="ist(?:feiertag|arbeitstag)",
    name_column="feiertag|bezeichnung",
    category_column="art|typ|kategorie",
    note_column="beschreibung|bemerkung(?:en)?|hinweis",
    yes=("ja", "wahr"),
    no=("nein", "falsch"),
    weekend="wochenende|samstag|sonntag",
    worked="^arbeitstag$",
)
