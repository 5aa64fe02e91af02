"""Formal and casual Chinese."""

from mailagent.language.topics.tone import ToneWords

WORDS = ToneWords(
    formal="您|[貴贵](?:公司|司)|敬[請请祝啟启上]|尊敬|此致|[鈞钧][鑒鉴]|[撥拨]冗|[順顺][頌颂]|[煩烦][請请]|[謹谨]",
    casual="嗨|哈哈|哈[囉啰喽]|[啦喔哦欸耶呀嘛囉呗啊]|咱|～",
)
