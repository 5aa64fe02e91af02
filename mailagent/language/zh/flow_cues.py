"""What the agent's flows look for in Chinese mail. Folded text is in the Traditional script."""

from mailagent.language.topics.flow_cues import FlowCues

WORDS = FlowCues(
    still_on="照常|如期|照[舊旧]|[確确][認认]",
    please="[請请]",
    had_a_time="原[定訂本]|本來",
    repeats="每[週周天月]|每[個个]?星期|[以今][後后]都?改",
    another_meeting="另外再|[再多][約约]一[場场次]|加[開开]",
    before_called_name="",
    after_called_name="[請请]",
    with_person="",
)
