"""What programs and lawyers add to a mail: device lines, disclaimers, banners and footers."""

from mailagent.language.topics.boilerplate import Boilerplate

WORDS = Boilerplate(
    sent_from="obtener(?= outlook)|enviado (?:desde|de)|enviado con|(?:descarga|obtén)(?= outlook)",
    device="correo|móvil|celular|teléfono|dispositivo",
    after_device="para|de|con|móvil|inteligente",
    apology=r"(?:disculp|perdon)\w{1,2} [\w ]{0,30}(?:erratas|errores|brevedad)",
    time_word=r"lunes|martes|miércoles|jueves|viernes|mañana|\bhoy\b",
    about_itself=r"\b(?:est[ea]|presente) (?:mensaje|correo|e-?mail|comunicación)|información contenida",
    heading="aviso legal|(?:aviso|cláusula) de confidencialidad|advertencia legal|protección de datos",
    personal=r"\b(?:yo|te|lunes|martes|miércoles|jueves|viernes|hoy|mañana)\b",
    confidential="confidenc",
    privileged="secreto profesional|legalmente|legislación|protección de datos",
    addressee="destinata",
    by_mistake="por error",
    notify="notifi|comunic|comuníque|notifíque",
    delete="elimin|destru|elimín|b[oó]rr[ae]",
    prohibited="prohibid|no autorizad|sin autorización",
    disclosure="divulga|difusión|distribución|reproducción",
    liability="responsabili",
    banner=(
        r"(?:(?:atención|precaución|aviso|correo externo)\W++){0,2}este (?:correo(?: electrónico)?|mensaje) "
        r"(?:proviene|procede|se originó) (?:de |desde )?(?:fuera|un remitente externo)[^.?]{0,60}\.?"
        r"(?: no (?:haga|abra)[^.?]{0,170}\.?)?|no suele recibir correos?(?: electrónicos?)? de \S++ "
        r"(?:descubra )?por qué (?:esto )?es(?: esto)? importante\S*+"
    ),
    banner_hint="fuera|externo|precaución|atención|suele recibir",
    footer=(
        "^lista de correo|^para (?:darse|darte) de baja|^para (?:cancelar|anular) (?:la|tu|su) suscripción"
        "|has recibido este mensaje porque|^libre de virus|en busca de virus"
    ),
    see_html="navegador|versión web",
)
