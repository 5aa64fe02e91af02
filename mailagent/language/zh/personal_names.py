"""Chinese names, in characters and in Latin letters."""

from mailagent.language.topics.personal_names import NameWords

WORDS = NameWords(
    roles="",
    common="會議|会议|公司|團隊|团队|業務|业务|客服",
    often_first="wang|li|lee|zhang|chang|liu|chen|chan|yang|huang|zhao|wu|zhou|chou|xu|hsu|sun|ma|zhu|hu|guo"
    "|kuo|he|ho|lin|gao|luo|zheng|cheng|liang|xie|hsieh|tsai|tang|wong|cheung|lau|ng|tan|lim",
    han_roles="公司|集[團团]|[團团][隊队]|客服|中心|[銀银]行|大[學学]|科技|企[業业]|股份|[協协][會会]"
    "|[業业][務务]|[採采][購购]|人[資资事]|[財财][務务]|行政|系[統统]|通知|[網网]站|官[網网]|表[單单]"
    "|[電电]子|[貿贸]易|[實实][業业]|[廠厂]商|客[戶户]|[部組组處处局室課课社店]$",
    han_surnames="[王李張张劉刘陳陈楊杨黃黄趙赵吳吴周徐孫孙朱胡郭林羅罗鄭郑梁蔡宋唐韓韩馮冯鄧邓曹彭蕭萧"
    "潘袁洪邱廖賴赖]",
    han_double_surnames="[歐欧][陽阳]|司[馬马徒]|[諸诸]葛|上官",
    han_short_titles="董|[處处][長长]|副理",
)
