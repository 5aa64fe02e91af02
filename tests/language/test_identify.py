import pytest

from mailagent.language.identify import detect_language


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("", "en"),
        ("Lunch?", "en"),
        ("Thanks, see you at the café with José and Zoë.", "en"),
        ("Could you send the file to 陳怡君 today?", "en"),
        ("Flying to Los Angeles via Las Vegas, see you on Monday.", "en"),
        ("Is the order ready?\nYuan\n林志遠 採購部\n遠山貿易有限公司\n高雄市前鎮區成功二路八十八號", "en"),
        ("Is the order ready?\n\n本信件含有機密內容，若您並非收件人，請勿轉寄並立即刪除。", "en"),
        (
            "訂單可以出貨了嗎？\n謝謝\nThis is to say that we are not bound by any of it, as you know.",
            "zh_TW",
        ),
        ("Hi Amy,\n\n謝謝\n\n訂單可以出貨了嗎？", "zh_TW"),
        ("請問明天方便開會嗎？", "zh_TW"),
        ("请问明天方便开会吗？", "zh_CN"),
        ("Hi Amy，這個 PR 的 review comments 麻煩看一下 https://example.com/to/the/and/you", "zh_TW"),
        ("明日の会議は三時からでよろしいでしょうか。", "other"),
        ("내일 회의 가능하신가요?", "other"),
        ("Можем встретиться завтра в 15:00?", "other"),
        ("Können wir uns morgen um 15 Uhr treffen?", "de"),
        ("Dienstag 14:00?", "de"),
        ("So am I. The die was cast in Berlin.", "en"),
        ("Bonjour, êtes-vous disponible demain ?", "other"),
        ("Hola, ¿podemos hablar el martes?", "es"),
        ("un cafe a las 11?", "es"),
        ("Olá, podemos falar na terça de manhã para ver se está tudo bem?", "other"),
        ("Ciao, possiamo vederci domani per la riunione?", "other"),
        ("Kunnen we morgen om drie uur bellen?", "other"),
        ("Apakah kita bisa bertemu besok?", "other"),
        ("Tungependa kukutana nawe kesho asubuhi ofisini kwetu kujadili mkataba mpya pamoja.", "other"),
    ],
)
def test_the_language_is_told(text, language):
    assert detect_language(text) == language
