"""What programs and lawyers add to a mail: device lines, disclaimers, banners and footers."""

from mailagent.language.topics.boilerplate import Boilerplate

WORDS = Boilerplate(
    sent_from=(
        "gesendet (?:von|mit|über)|von meinem(?=.*gesendet)|diese nachricht wurde von meinem|(?=outlook für )"
    ),
    device="handy|mobiltelefon",
    after_device="für|mit|gesendet|herunterladen",
    about_itself=r"\bdiese[rs]? (?:e-?mail|nachricht)",
    confidential="vertraulich",
    privileged="rechtlich|geschützt",
    addressee="adressat",
    by_mistake="irrtümlich",
    notify="informieren sie",
    delete="löschen|vernichten",
    prohibited="nicht gestattet|unbefugt",
    disclosure="weitergabe",
    liability="haftung",
)
