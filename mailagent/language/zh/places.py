"""Places in Chinese."""

from mailagent.language.topics.places import Places, by_name

ZONE_NAMES = by_name({
    "America/New_York": "美東,美國東部,美國東岸,紐約,多倫多",
    "America/Chicago": "美中,美國中部,芝加哥",
    "America/Los_Angeles": "美西,美國西部,美國西岸,太平洋,加州,舊金山,洛杉磯,西雅圖,溫哥華",
    "Europe/London": "英國,倫敦",
    "Europe/Paris": "中歐,歐洲中部,德國,法國,巴黎,柏林",
    "Asia/Dubai": "杜拜,迪拜",
    "Asia/Kolkata": "印度",
    "Asia/Bangkok": "泰國,曼谷,越南",
    "Asia/Singapore": "新加坡,馬來西亞",
    "Asia/Hong_Kong": "香港",
    "Asia/Shanghai": "北京,中國,上海,大陸,深圳",
    "Asia/Taipei": "台灣,台北",
    "Asia/Tokyo": "日本,東京",
    "Asia/Seoul": "韓國,首爾",
    "Australia/Sydney": "雪梨,悉尼,墨爾本",
    "Pacific/Auckland": "紐西蘭,新西蘭",
})  # fmt: skip

WORDS = Places(ZONE_NAMES)
