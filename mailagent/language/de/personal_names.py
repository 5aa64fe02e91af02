"""Display names as they are written in German."""

from mailagent.language.topics.personal_names import NameWords

WORDS = NameWords(
    roles=r"ag|kg|ug|ohg|gbr|e\.v|firma|vertrieb|verkauf|einkauf|buchhaltung|\w*abteilung|\w*verwaltung"
    r"|sekretariat|empfang|kunden(?:dienst|service|betreuung)|geschäftsführung|\w*büro|kanzlei|\w*praxis|verein"
    r"|verlag|redaktion|universität|\w*schule|institut|klinik|sparkasse|stadtwerke|gemeinde|kontakt(?:formular)?"
    "|anfrage|und|für",
    common="mit|und|für|bei|termin|besprechung|gespräch|treffen|telefonat|projekt|mittagessen|gmbh|vertrieb",
    legal_forms="gmbh|ag|kg",
    particles="vom|zu[mr]",
    before_affiliation="über|im auftrag von",
)
