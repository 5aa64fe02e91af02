"""The words in a government's table of holidays and workdays."""

from mailagent.language.topics.holiday_files import HolidayFiles

WORDS = HolidayFiles(
    start_column="[開开起]始日期?",
    end_column="[結结]束日期?",
    plain_date_column="日期|西元日期",
    date_column=".*(?:日期|月日)",
    day_off_column="是否(?:放假|[為为]?假日|休息)|放假",
    workday_column="是否(?:上班|[為为]?工作日)",
    question_column="是否(?:放假|上班)",
    name_column=".*名[稱称]|[節节]日",
    category_column=".*[類类][別别型]",
    note_column="[備备][註注]|[說说]明",
    yes=("是",),
    no=("否",),
    weekday="(?:星期|[週周])?[一二三四五六日天]",
    weekend="[週周]末|例假日|(?:星期|[週周])[六日](?:、星期日)?",
    worked="[補补]行?上?班|[調调][整休]上班|^(?:上班日?|班|工作日)$",
    day_off="放假|[補补]假|休息",
    observance="^[紀纪]念日及[節节]日$|不放假",
    one_profession="特定節日",
    general_holiday="勞動節",
    date_filler=r"(?:星期|[週周])\w|中[華华]|民[國国]|西元",
    before_clock="[上下]午",
    after_year=("年",),
    after_month=("月",),
    after_day=("日", "號", "号"),
)
