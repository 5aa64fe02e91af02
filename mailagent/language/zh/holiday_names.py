"""How days off are named in a draft."""

from mailagent.language.topics.holiday_names import HolidayNames

WORDS = HolidayNames("{}（調整放假）", {"zh_CN": "{}（调休）"}, script=r"[\u4e00-\u9fff]")
