"""What programs and lawyers add to a mail: device lines, disclaimers, banners and footers."""

from mailagent.language.topics.boilerplate import Boilerplate

WORDS = Boilerplate(
    sent_from=(
        "envoyé (?:de|depuis|à partir de|avec)|(?:obtenir|télécharge[rz]|obter|scarica|ottieni|baixar"
        "|hämta)(?= o? ?outlook)|enviado (?:de|do|a partir)|inviato da|verzonden (?:vanaf|met|vanuit|via)"
        "|verstuurd (?:vanaf|met)|skickat från|sendt fra|lähetetty|wysłane z|odesláno z|отправлено (?:с|из)"
        "|(?=outlook voor )"
    ),
    device="courrier|posta|móvel|celular|cellulare|téléphone|telefoon",
    after_device="pour|para|per|voor|downloaden",
    device_line="iPhoneから送信|나의 iPhone에서 보냄",
    about_itself=(
        r"\bce (?:message|courriel|mail)|\bcet e-?mail|\best[ea] (?:mensagem|e-?mail)"
        r"|\b(?:quest[oa]|presente) (?:messaggio|e-?mail|comunicazione)|\b(?:dit|deze) (?:e-?mail|bericht)"
    ),
    confidential="confiden[tcz]|vertrouwelijk|riservat",
    addressee="destinata|geadresseerde",
    by_mistake="par erreur|per errore|por engano|abusievelijk|per ongeluk",
    notify="avertir|informer l|notifi|comunic|afzender",
    delete="détrui|supprim|elimin|destru|cancell|distrugg|apag|verwijder",
    prohibited="interdit|vietat|proibid|niet toegestaan",
    disclosure="diffusion|divulga|verspreid",
    liability="responsabili|aansprakelijk",
)
