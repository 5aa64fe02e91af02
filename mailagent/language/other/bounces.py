"""The words by which a mail server says that it could not deliver a mail."""

from mailagent.language.topics.bounces import Bounces

WORDS = Bounces(
    subject=(
        "non remis|non distribu|échec de (?:la )?(?:remise|distribution)|non recapitabile|mancato recapito"
        "|não (?:é possível entregar|entregue)|onbestelbaar|niet bezorgd|olevererbart|kan ikke leveres"
        "|niedostarcz|nedoručiteln|не ?доставлен|не удается доставить|配信(?:不能|でき|エラー|失敗)"
        "|メールエラー|送信エラー|전송 실패"
    ),
    failure="送信できません|配信できません",
)
