"""The words that tell a signature from the sender's message."""

from mailagent.language.topics.signatures import Signatures

WORDS = Signatures(
    postscript="附[註注言]|另外|[備备][註注]",
    message_word="[週周][一二三四五六日]|星期|明天|今天|[點点]半|[上下]午|[請请]|[會会][議议]",
    opening_hours="[營营服上][業业務务班][時时][間间]",
)
