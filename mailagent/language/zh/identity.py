"""How Chinese is recognised, and folded into Traditional script."""

from functools import cache

from mailagent.language.pattern import Pattern
from mailagent.language.topics.identity import Identity

# The characters that the grammar's own words are written with, in both scripts.
_SIMPLIFIED = (
    "够呛紧"
    "亚占来仓个们伦备传儿内两别则刚动务区参问单吗国圆图执报场审写对届几厂厅后从应换于时昼暂历会东业楼"
    "标样机档柜欧没准沟温满湾为无营尔当发盘确矶礼种节简约纽结给经维线练缴续腊临与兴举旧华万兰处号冲补"
    "里见视订计讯讨训记访诉诊评试话该认误说课调谈请谅论谢识议变货贵赶车较转办农这周进过达适迟选还边医"
    "针银错钟铁门开间关陆随离电韩项顺预顿头频题飞饭馆马么点复划带烦画许谁销须"
)
_TRADITIONAL = (
    "夠嗆緊"
    "亞佔來倉個們倫備傳兒內兩別則剛動務區參問單嗎國圓圖執報場審寫對屆幾廠廳後從應換於時晝暫曆會東業樓"
    "標樣機檔櫃歐沒準溝溫滿灣為無營爾當發盤確磯禮種節簡約紐結給經維線練繳續臘臨與興舉舊華萬蘭處號衝補"
    "裡見視訂計訊討訓記訪訴診評試話該認誤說課調談請諒論謝識議變貨貴趕車較轉辦農這週進過達適遲選還邊醫"
    "針銀錯鐘鐵門開間關陸隨離電韓項順預頓頭頻題飛飯館馬麼點覆劃帶煩畫許誰銷須"
)


@cache
def _script(character: str) -> int:
    """1 for a character that only Traditional Chinese has, -1 for Simplified, else 0."""
    return bool(character.encode("big5", "ignore")) - bool(character.encode("gb2312", "ignore"))


WORDS = Identity(
    script=Pattern(r"[\u3400-\u9fff]"),
    variant=lambda characters: "zh_CN" if sum(map(_script, characters)) < 0 else "zh_TW",
    legal_notice=Pattern(r"[本此]封?(?:[電电]子)?(?:[郵邮]件|信件).{0,80}(?:[機机]密|保密)"),
    mixes_with=("en",),
    folding=str.maketrans(_SIMPLIFIED + "臺復", _TRADITIONAL + "台覆"),
)
