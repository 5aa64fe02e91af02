"""Display names as they are written in Spanish."""

from mailagent.language.topics.personal_names import NameWords

WORDS = NameWords(
    roles=r"s\.[al](?:\.u)?|sl|srl|empresa|grupo|equipo|ventas|compras|soporte|atenci[oó]n|clientes?|servicios?"
    "|departamento|administraci[oó]n|contabilidad|facturaci[oó]n|recursos|recepci[oó]n|secretar[ií]a|oficina"
    "|direcci[oó]n|comercial|reservas|universidad|colegio|instituto|banco|cl[ií]nica|fundaci[oó]n|asociaci[oó]n"
    "|ayuntamiento|tienda|contacto|formulario|notificaciones",
    common="con|del|la|las|los|para|reuni[oó]n|llamada|cita|comida|proyecto|equipo|ventas",
    legal_forms=r"s\.[al]|sl|srl",
    before_affiliation="a través de|en nombre de",
)
