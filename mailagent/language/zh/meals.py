"""The words by which a mail proposes a meal."""

from mailagent.language.topics.meals import Meals

WORDS = Meals(
    lunch=(r"午[餐飯饭]|中[飯饭]"),
    breakfast=(r"早[餐飯饭]"),
    evening=(r"晚[餐飯饭]|喝一杯"),
    proposes=(r"^\W*$|(?:吃|[約约]|共[進进]|一起|去)[個个頓顿]?$"),
    other_before=(r"昨天|上次|[謝谢]|吃[完過过]|[討讨][論论]|提供|[沒没]空"),
    other_after=(r"[之以]?[後后前]|[預预]算|菜[單单]|[費费]用|很"),
)
