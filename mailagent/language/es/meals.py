"""The words by which a mail proposes a meal."""

from datetime import time

from mailagent.language.topics.meals import Meals

WORDS = Meals(
    lunch=(r"\b(?:almuerzo|almorzar|almorzamos|comida|comer|comemos)\b"),
    breakfast=(r"\bdesayun(?:o|ar|amos)\b"),
    evening=(r"\b(?:cena|cenar|cenamos|copas?|cañas|cervezas?)\b"),
    proposes=(r"(?:^\W*|\b(?:para|a|una?|unas|podemos|podríamos|apetece|quieres|gustaría|si) )$"),
    other_before=(
        r"\b(?:después|antes|tras|hasta|gracias|ayer|tuvimos|fuimos|tengo|salgo|no puedo)\b(?: \S+){0,3} $"
    ),
    other_after=(r"(?: juntos)? (?:(?:de )?ayer|fue|estuvo|incluid[oa]|la semana pasada)\b"),
    lunch_hours=(time(14), time(16)),
)
