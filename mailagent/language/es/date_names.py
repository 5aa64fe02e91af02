"""Weekdays and months in Spanish."""

from mailagent.language.topics.date_names import DateNames

WORDS = DateNames(
    weekdays=(
        "lunes lun",
        "martes mar",
        "miércoles miercoles mierc mie miecoles",
        "jueves jue juebes",
        "viernes vie biernes",
        "sábado sabado sabados sab savado",
        "domingo domingos dom",
    ),
    months=(
        "enero ene",
        "febrero feb",
        "marzo mar",
        "abril abr",
        "mayo may",
        "junio jun",
        "julio jul",
        "agosto ago",
        "septiembre setiembre sept sep set",
        "octubre oct",
        "noviembre nov",
        "diciembre dic",
    ),
)
