"""Amounts of money in Spanish."""

from mailagent.language.topics.money import MoneyWords
from mailagent.language.word_boundaries import whole_words

SPELLED_NUMBER = (
    r"(?:un[oa]?|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|dieci\w{4,5}"
    r"|veinte|veinti\w{2,6}|(?:trei|cuare|cincue|sese|sete|oche|nove)nta|cien|\w{0,6}cient[oa]s?"
    r"|quinient[oa]s|mil|mill[oó]n|millones)"
)
_UNITS = "euros?|d[oó]lar(?:es)?|pesos?|soles|libras|c[eé]ntimos|centavos|por ciento"

WORDS = MoneyWords(
    scales={"mil": 1e3, "millón": 1e6, "millon": 1e6, "millones": 1e6, "mil millones": 1e9},
    unit_after=rf"(?:de )?(?:{_UNITS}|mxn|ars|clp|más iva|por (?:usuario|licencia|unidad)|al (?:mes|año))\b",
    spelled_amount=whole_words(rf"(?:{SPELLED_NUMBER} (?:y |de )?){{1,6}}(?:{_UNITS})|mitad de precio"),
    price_is=whole_words(
        "(?:precio|cost[eo]|tarifa|total|importe) (?:es|será|sería|asciende a|de)(?: de)?|cuestan?|costaría"
    )
    + " (?:unos |solo )?",
    count_label="existencias|cantidad|referencia",
    count_unit="unidades|uds|piezas|en existencia",
)
