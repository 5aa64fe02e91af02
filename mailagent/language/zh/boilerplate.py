"""What programs and lawyers add to a mail: device lines, disclaimers, banners and footers."""

from mailagent.language.topics.boilerplate import Boilerplate

WORDS = Boilerplate(
    device_line=(
        "(?:[從从]我的|[發发來来]自我?的?|[傳传]送自|取得|获取|獲取) ?(?:iPhone|iPad|Android|Outlook"
        "|Samsung|[华華][為为]|小米|三星|[网網]易|QQ|手[机機])[A-Za-z ]{0,20}(?:手[机機]|邮箱|大师|裝置"
        "|[傳传发發]送|版){0,3}。?"
    ),
    about_itself="[本此這这][封]?(?:[電电]子)?(?:[郵邮]件|信件?|訊息)",
    heading="免[責责]",
    confidential="[機机]密|保密",
    privileged="法律",
    addressee="指定.{0,4}收[件信]|收件[人者]",
    by_mistake="[誤误]收|[錯错][誤误]",
    notify="通知",
    delete="[刪删]除|銷毀|销毁",
    prohibited="禁止|不得|[請请]勿",
    disclosure="散[佈布发]|揭露|披露|[複复][製制]",
    see_html="瀏覽器|浏览器",
)
