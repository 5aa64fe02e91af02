"""What programs and lawyers add to a mail: device lines, disclaimers, banners and footers."""

from mailagent.language.topics.boilerplate import Boilerplate

WORDS = Boilerplate(
    sent_from=(
        "gesendet (?:von|mit|über)|von meinem(?=.*gesendet)|diese nachricht wurde von meinem"
        "|(?=outlook für )|(?:von unterwegs )?(?:versendet|verschickt) (?:von|mit)"
        "|mit (?:der|dem)(?=.*gesendet$)"
    ),
    device="handy|mobiltelefon|mobilgerät",
    after_device="für|mit|gesendet|herunterladen|beziehen",
    apology=r"bitte (?:entschuldigen sie|entschuldige) [\w ]{0,30}(?:tippfehler|kürze)",
    device_line=r"Von unterwegs gesendet\.?|Von meinem/meiner [\w ]{2,30} gesendet\.?",
    time_word=r"\d ?uhr\b|tag\b|mittwoch|morgen|heute",
    about_itself=(
        r"\bdiese[rs]? (?:e-?mail|mail|nachricht|mitteilung)|nicht der (?:richtige|vorgesehene"
        r"|beabsichtigte) (?:adressat|empfänger)"
    ),
    heading="vertraulichkeit|haftungsausschluss|(?:rechtlicher|wichtiger) hinweis",
    personal=r"\b(?:ich|mir|mich|meinen?|(?:mon|diens|donners|frei)tag|mittwoch|heute|morgen)\b",
    confidential="vertraulich",
    privileged="rechtlich|geschützt",
    addressee="adressat|(?:richtige|vorgesehene|beabsichtigte|bezeichnete)n? empfänger",
    by_mistake="irrtümlich|versehentlich|fälschlich",
    notify="informieren sie|benachrichtigen|den absender",
    delete="löschen|vernichten",
    prohibited="nicht gestattet|unbefugt|untersagt|unerlaubt|unzulässig|verboten",
    disclosure="weitergabe|vervielfältig|veröffentlichung",
    liability="haftung",
    banner=(
        r"(?:(?:achtung|vorsicht|warnung|externe e-?mail)\W++){0,2}diese (?:e-?mail|nachricht) "
        r"(?:stammt|kommt) von (?:außerhalb|einem externen)[^.?]{0,60}\.?"
        r"(?: (?:bitte )?(?:klicken|öffnen) sie[^.?]{0,170}\.?)?|sie erhalten nicht (?:oft|häufig) "
        r"(?:eine )?e-mails? von \S++ (?:erfahren sie|weitere informationen), warum dies wichtig ist\S*+"
    ),
    banner_hint="außerhalb|extern|achtung|vorsicht|erhalten nicht",
    footer=(
        r"mailingliste$|^(?:zum )?(?:abmelden|austragen)\b|sie erhalten diese (?:nachricht|e-mail), weil"
        r"|auf viren (?:geprüft|überprüft)|^virenfrei"
    ),
    see_html="webversion|online.?(?:version|ansicht)",
)
