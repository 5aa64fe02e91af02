"""Greetings, closings and titles."""

from mailagent.language.topics.courtesies import Courtesies

WORDS = Courtesies(
    greeting=(
        r"(?:hola|buen(?:os d[ií]as| d[ií]a|as (?:tardes|noches))"
        r"|(?:estimad|querid|apreciad|distinguid)[oa]s?(?:/as?)?|muy señor(?:es|a)? mí[oa]s?)\b"
    ),
    weak_greeting=r"buenas\b",
    group="tod[oa]s|equipo|amb[oa]s|compañer[oa]s|colegas|señores|señoras",
    not_a_name="a|y|o|señora?|cliente",
    closing=(
        "(?:(?:muchas )?gracias y )?(?:reciban? )?(?:un )?(?:cordial(?:es)? |afectuoso |fuerte |muchos )?"
        "(?:saludos?|abrazos?|besos?)(?: cordial(?:es)?)?|(?:les? saluda |muy )?(?:atentamente"
        "|cordialmente)|atte|(?:muchas |mil )?gracias(?: de antemano)?|hasta (?:pronto|luego)|con cariño"
    ),
    free_closing=r"(?:un saludo|saludos|un abrazo) desde [\w-]{2,25}",
    title="sr|sra|srta|señora?|señorita|doña|dr|dra|profesora?|lic",
)
