"""Words that a model may put in its answer about a mail in this language."""

from mailagent.language.topics.model_answers import ModelAnswers

WORDS = ModelAnswers(
    meeting=("會議", "会议", "會議邀約", "会议邀约", "會議邀請", "会议邀请"),
    urgent=("急件", "緊急", "紧急"),
    inquiry=("詢價", "询价", "詢問", "询问", "咨询"),
    spam=("垃圾", "垃圾郵件", "垃圾邮件", "廣告", "广告"),
    normal=("一般", "普通"),
    prompt_examples=(
        '"原訂 3/12 的會議想改到下週五下午兩點半": reschedule; proposed_times ("下週五下午兩點半", '
        '"2026-03-13T14:30", "", ""); old_times ("3/12", "2026-03-12/2026-03-12", "", "").',
    ),
    gendered_titles=("先生", "小姐"),
    time_filler="[的在於從約或]|左右|大概|大約|[之以]?[前後]",
)
