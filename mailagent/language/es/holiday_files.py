"""The words in a government's table of holidays and workdays."""

from mailagent.language.topics.holiday_files import HolidayFiles

WORDS = HolidayFiles(
    start_column="desde|(?:fecha(?:de)?)?inicio",
    end_column="hasta|(?:fecha(?:de)?)?fin",
    plain_date_column="fecha",
    date_column="fecha.*",
    day_off_column="(?:es)?(?:festivo|feriado)",
    workday_column="(?:es)?laborable",
    question_column="es(?:festivo|feriado|laborable)",
    name_column="nombre|festividad|festivo|feriado",
    category_column="tipo|categoría",
    note_column="descripción|notas?|observaciones",
    yes=("sí", "si", "verdadero"),
    no=("no", "falso"),
    weekend="fin de semana|sábado|domingo",
    worked="^(?:día )?laborable$",
    date_filler=r"\bdel?\b",
)
