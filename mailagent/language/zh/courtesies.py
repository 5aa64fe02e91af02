"""Greetings, closings and titles."""

from mailagent.language.topics.courtesies import Courtesies

WORDS = Courtesies(
    greeting="[親亲][愛爱]的|尊敬的|嗨|哈[囉啰喽]",
    greeting_after_name="[您你]好|[早午晚]安",
    weak_greeting_after_name="好",
    group="各位|大家",
    closing=(
        "(?:敬?祝您?|[順顺][頌颂]|敬[頌颂]) ?(?:好|安好|[順顺][心利]|商祺|[時时]祺|平安|愉快|一切[順顺]利"
        "|工作[順顺]利)|(?:非常|再次)?(?:[謝谢]{2}|感[謝谢]|多[謝谢])[您你]?|此致(?: ?敬[禮礼])?|敬[禮礼]"
    ),
    free_closing="(?:敬?祝|[順顺][頌颂祝]|[謝谢][謝谢]).{0,6}",
    after_signer="敬上|敬[啟启]|[謹谨]上",
    title_after_name=(
        "先生|小姐|女士|[總总副]?[經经]理|[協协]理|[總总][監监]?|主任|老[師师]|教授|博士|[醫医][師师生]"
        "|律[師师]|董事[長长]"
    ),
)
