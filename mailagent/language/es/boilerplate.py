"""What programs and lawyers add to a mail: device lines, disclaimers, banners and footers."""

from mailagent.language.topics.boilerplate import Boilerplate

WORDS = Boilerplate(
    sent_from="obtener(?= outlook)|enviado (?:desde|de)",
    device="correo|móvil|celular",
    after_device="para",
    about_itself=r"\best[ea] (?:mensaje|correo|e-?mail)",
    heading="aviso legal",
    confidential="confidenc",
    addressee="destinata",
    by_mistake="por error",
    notify="notifi|comunic",
    delete="elimin|destru",
    prohibited="prohibid",
    disclosure="divulga",
    liability="responsabili",
)
