"""The sentences that templates are made of. None holds a figure, a date or a promise of its own."""

from typing import NamedTuple


class TemplatePhrase(NamedTuple):
    """One sentence in each tone. Where a tone has no wording of its own, the neutral one serves."""

    neutral: str
    formal: str = ""
    casual: str = ""


ENGLISH = {
    "greeting": TemplatePhrase("Hi {name},", "Dear {name},"),
    "greeting_nameless": TemplatePhrase("Hello,", casual="Hi,"),
    "closing": TemplatePhrase("Best regards,", "Kind regards,", "Best,"),
    "thanks": TemplatePhrase(
        "Thanks for your message.", "Thank you for your message.", "Thanks for the note."
    ),
    "thanks_invitation": TemplatePhrase(
        "Thanks for the invitation.", "Thank you for the invitation.", "Thanks for asking."
    ),
    "thanks_notice": TemplatePhrase("Thanks for letting me know.", "Thank you for letting me know."),
    "then": TemplatePhrase("that time"),
    "accept": TemplatePhrase("{when} works for me.", "I am pleased to confirm {when}."),
    "look_forward": TemplatePhrase(
        "I look forward to it.", "I look forward to our meeting.", "Talk to you then!"
    ),
    "tentative": TemplatePhrase(
        "I've pencilled in {when}, but I can't be certain yet.",
        "I have tentatively noted {when}, but I cannot be certain yet.",
    ),
    "will_update": TemplatePhrase("I'll let you know once I'm sure.", "I will let you know once I am sure."),
    "clashing": TemplatePhrase("These dates don't work for me:", "I am unavailable on these dates:"),
    "clashes": TemplatePhrase("I'll have to miss the following:", "I will have to miss the following:"),
    "decline": TemplatePhrase(
        "Unfortunately I can't make {when}{because}.",
        "Unfortunately, I am unable to attend on {when}{because}.",
        "Sorry, I can't make {when}{because}.",
    ),
    "decline_then": TemplatePhrase(
        "Unfortunately I can't make it then{because}.", "Unfortunately, I am unable to attend then{because}."
    ),
    "past": TemplatePhrase(
        "I'm sorry, but {when} has already passed.", "I am sorry, but {when} has already passed."
    ),
    "holiday": TemplatePhrase(", as that day is a holiday here ({holiday})"),
    "day_off": TemplatePhrase(", as I'm off that day", ", as I am out of the office that day"),
    "weekend": TemplatePhrase(", as it falls on the weekend"),
    "conflict": TemplatePhrase(", as I have another commitment then"),
    "hours": TemplatePhrase(", as it's outside my working hours", ", as it is outside my working hours"),
    "instead_one": TemplatePhrase("Would {when} work instead?", "Would {when} be convenient instead?"),
    "instead_many": TemplatePhrase(
        "Would one of these times work instead?", "Would one of the following times be convenient instead?"
    ),
    "ask_other": TemplatePhrase(
        "Is there another time that would suit you?", casual="Is there another time that suits you?"
    ),
    "glad_to_meet": TemplatePhrase("I'd be glad to meet.", "I would be glad to meet.", "Happy to meet."),
    "like_to_meet": TemplatePhrase(
        "I'd like to find a time to meet.", "I would like to find a time to meet."
    ),
    "offer_one": TemplatePhrase("Would {when} work for you?", "Would {when} be convenient for you?"),
    "offer_many": TemplatePhrase(
        "Would one of these times work for you?", "Would one of the following times be convenient for you?"
    ),
    "ask_times": TemplatePhrase("Could you suggest a few times that would suit you?"),
    "moved": TemplatePhrase(
        "That works for me. I've moved our meeting{old} to {when}.",
        "I am pleased to confirm the change. I have moved our meeting{old} to {when}.",
        "No problem, I've moved our meeting{old} to {when}.",
    ),
    "ask_move": TemplatePhrase(
        "Could we move our meeting{old} to {when}?",
        "Would it be possible to move our meeting{old} to {when}?",
    ),
    "from": TemplatePhrase(" from {when}"),
    "on": TemplatePhrase(" on {when}"),
    "sorry": TemplatePhrase(
        "Sorry for the inconvenience.", "I apologise for the inconvenience.", "Sorry about that!"
    ),
    "keep": TemplatePhrase("Could we keep our meeting{old} as planned?"),
    "otherwise_one": TemplatePhrase(
        "If not, I could also do {when}.", "If not, I am also available on {when}."
    ),
    "otherwise_many": TemplatePhrase(
        "If not, I could also do:", "If not, I am also available at these times:"
    ),
    "cancelled": TemplatePhrase(
        "I've noted that our meeting{old} is cancelled.", "I have noted that our meeting{old} is cancelled."
    ),
    "must_cancel": TemplatePhrase(
        "I'm afraid I have to cancel our meeting{old}.", "I regret that I must cancel our meeting{old}."
    ),
    "invite": TemplatePhrase(
        "I'd like to meet on {when}. Would that work for you?",
        "I would like to invite you to a meeting on {when}. Would that be convenient?",
        "Are you free to meet on {when}?",
    ),
    "thanks_inquiry": TemplatePhrase("Thank you for your inquiry.", casual="Thanks for your interest."),
    "inquiry": TemplatePhrase(
        "I'll look into the details and get back to you.", "I will review the details and come back to you."
    ),
    "facts": TemplatePhrase("Here is what I can tell you so far:"),
    "more": TemplatePhrase(
        "If there's anything else I should know about your needs, feel free to send it along.",
        "Should there be any further requirements, please do let me know.",
    ),
    "thanks_flagging": TemplatePhrase(
        "Thanks for flagging this.", "Thank you for bringing this to my attention."
    ),
    "urgent": TemplatePhrase(
        "I've seen your message and understand that it's urgent.",
        "I have received your message and understand that the matter is urgent.",
    ),
    "reply": TemplatePhrase(
        "I'll take a look and get back to you.", "I will review it and come back to you."
    ),
    "follow_up": TemplatePhrase(
        "I'm following up on my earlier message. Have you had a chance to look at it?",
        "I am writing to follow up on my earlier message, and would be grateful for your reply.",
        "Just checking in on my earlier message. Any news?",
    ),
}

TRADITIONAL = {
    "greeting": TemplatePhrase("{name}您好：", casual="{name}你好，"),
    "greeting_nameless": TemplatePhrase("您好：", casual="你好，"),
    "closing": TemplatePhrase("祝 順心", "敬祝 順利", "謝謝！"),
    "thanks": TemplatePhrase("謝謝您的來信。", "感謝您的來信。", "謝謝來信。"),
    "thanks_invitation": TemplatePhrase("謝謝您的邀請。", "感謝您的邀請。", "謝謝邀請。"),
    "thanks_notice": TemplatePhrase("謝謝您的通知。", "感謝您的告知。", "謝謝通知。"),
    "then": TemplatePhrase("您提的時間"),
    "accept": TemplatePhrase(
        "{when} 我可以參加。", "謹此確認，{when} 我可以出席。", "{when} 我可以，沒問題。"
    ),
    "look_forward": TemplatePhrase("期待與您交流。", "期待屆時與您交流。", "到時候聊！"),
    "tentative": TemplatePhrase("{when} 我先暫定，目前還不能完全確定。"),
    "will_update": TemplatePhrase("確定後會再通知您。", casual="確定後再跟你說。"),
    "clashing": TemplatePhrase("以下場次我無法出席："),
    "clashes": TemplatePhrase("不過以下場次我需要請假："),
    "decline": TemplatePhrase(
        "很抱歉，{when} {because}無法參加。",
        "非常抱歉，{when} {because}無法出席。",
        "不好意思，{when} {because}沒辦法參加。",
    ),
    "decline_then": TemplatePhrase("很抱歉，該時段{because}無法參加。"),
    "past": TemplatePhrase("很抱歉，{when} 已經過了，未能及時回覆。"),
    "holiday": TemplatePhrase("適逢假日（{holiday}），"),
    "day_off": TemplatePhrase("我休假，"),
    "weekend": TemplatePhrase("適逢週末，", casual="是週末，"),
    "conflict": TemplatePhrase("我已有其他行程，"),
    "hours": TemplatePhrase("不在我的工作時間內，"),
    "instead_one": TemplatePhrase("請問改約 {when} 是否方便？", casual="改約 {when} 方便嗎？"),
    "instead_many": TemplatePhrase("請問以下時段是否方便？", casual="下面這些時段方便嗎？"),
    "ask_other": TemplatePhrase("請問您是否有其他方便的時間？", casual="你還有其他方便的時間嗎？"),
    "glad_to_meet": TemplatePhrase("很樂意與您約時間討論。", casual="很樂意約個時間聊聊。"),
    "like_to_meet": TemplatePhrase("想與您約時間討論。", casual="想約個時間聊聊。"),
    "offer_one": TemplatePhrase("請問 {when} 是否方便？", casual="{when} 方便嗎？"),
    "offer_many": TemplatePhrase("請問以下哪個時段方便？", casual="下面哪個時段方便？"),
    "ask_times": TemplatePhrase("能否請您提供幾個方便的時段？", casual="給我幾個你方便的時段好嗎？"),
    "moved": TemplatePhrase("沒問題，我已將{old}會議改到 {when}。", "謹此確認，{old}會議已改至 {when}。"),
    "ask_move": TemplatePhrase("請問{old}會議能否改到 {when}？"),
    "from": TemplatePhrase("原訂 {when} 的"),
    "on": TemplatePhrase("原訂 {when} 的"),
    "sorry": TemplatePhrase("造成不便，敬請見諒。", casual="不好意思！"),
    "keep": TemplatePhrase("請問{old}會議能否維持不變？"),
    "otherwise_one": TemplatePhrase("若不方便，{when} 我也有空。"),
    "otherwise_many": TemplatePhrase("若不方便，以下時段我也有空："),
    "cancelled": TemplatePhrase("我這邊已取消{old}會議。"),
    "must_cancel": TemplatePhrase("很抱歉，我必須取消{old}會議。"),
    "invite": TemplatePhrase("想邀請您於 {when} 開會，請問是否方便？", casual="想約你 {when} 聊聊，方便嗎？"),
    "thanks_inquiry": TemplatePhrase("感謝您的詢問。", casual="謝謝你的詢問。"),
    "inquiry": TemplatePhrase("您的需求已收到，我確認之後再回覆您。", casual="我確認之後再回覆你。"),
    "facts": TemplatePhrase("目前可提供的資訊如下："),
    "more": TemplatePhrase("若有其他需求，也歡迎一併告知。"),
    "thanks_flagging": TemplatePhrase("謝謝您的通知。", "感謝您的告知。", "謝謝通知。"),
    "urgent": TemplatePhrase("來信已收到，我了解此事緊急。"),
    "reply": TemplatePhrase("我看過之後再回覆您。", "我確認後再向您回覆。", "我看一下再回覆你。"),
    "follow_up": TemplatePhrase(
        "想跟您確認先前寄出的信，不知您是否有機會看過？",
        "謹就先前的信件向您請教進度，敬請撥冗回覆。",
        "想問一下之前那封信，有消息了嗎？",
    ),
}

SIMPLIFIED = {
    "greeting": TemplatePhrase("{name}您好：", casual="{name}你好，"),
    "greeting_nameless": TemplatePhrase("您好：", casual="你好，"),
    "closing": TemplatePhrase("祝好", "顺颂商祺", "谢谢！"),
    "thanks": TemplatePhrase("谢谢您的来信。", "感谢您的来信。", "谢谢来信。"),
    "thanks_invitation": TemplatePhrase("谢谢您的邀请。", "感谢您的邀请。", "谢谢邀请。"),
    "thanks_notice": TemplatePhrase("谢谢您的通知。", "感谢您的告知。", "谢谢通知。"),
    "then": TemplatePhrase("您提的时间"),
    "accept": TemplatePhrase("{when} 我可以参加。", "现确认，{when} 我可以出席。", "{when} 我可以，没问题。"),
    "look_forward": TemplatePhrase("期待与您交流。", "期待届时与您交流。", "到时候聊！"),
    "tentative": TemplatePhrase("{when} 我先暂定，目前还不能完全确定。"),
    "will_update": TemplatePhrase("确定后会再通知您。", casual="确定后再跟你说。"),
    "clashing": TemplatePhrase("以下场次我无法出席："),
    "clashes": TemplatePhrase("不过以下场次我需要请假："),
    "decline": TemplatePhrase(
        "很抱歉，{when} {because}无法参加。",
        "非常抱歉，{when} {because}无法出席。",
        "不好意思，{when} {because}没办法参加。",
    ),
    "decline_then": TemplatePhrase("很抱歉，该时段{because}无法参加。"),
    "past": TemplatePhrase("很抱歉，{when} 已经过了，未能及时回复。"),
    "holiday": TemplatePhrase("正值假期（{holiday}），"),
    "day_off": TemplatePhrase("我休假，"),
    "weekend": TemplatePhrase("正值周末，", casual="是周末，"),
    "conflict": TemplatePhrase("我已有其他安排，"),
    "hours": TemplatePhrase("不在我的工作时间内，"),
    "instead_one": TemplatePhrase("请问改约 {when} 是否方便？", casual="改约 {when} 方便吗？"),
    "instead_many": TemplatePhrase("请问以下时间是否方便？", casual="下面这些时间方便吗？"),
    "ask_other": TemplatePhrase("请问您是否有其他方便的时间？", casual="你还有其他方便的时间吗？"),
    "glad_to_meet": TemplatePhrase("很乐意与您约时间沟通。", casual="很乐意约个时间聊聊。"),
    "like_to_meet": TemplatePhrase("想与您约时间沟通。", casual="想约个时间聊聊。"),
    "offer_one": TemplatePhrase("请问 {when} 是否方便？", casual="{when} 方便吗？"),
    "offer_many": TemplatePhrase("请问以下哪个时间方便？", casual="下面哪个时间方便？"),
    "ask_times": TemplatePhrase("能否请您提供几个方便的时间？", casual="给我几个你方便的时间好吗？"),
    "moved": TemplatePhrase("没问题，我已将{old}会议改到 {when}。", "现确认，{old}会议已改至 {when}。"),
    "ask_move": TemplatePhrase("请问{old}会议能否改到 {when}？"),
    "from": TemplatePhrase("原定 {when} 的"),
    "on": TemplatePhrase("原定 {when} 的"),
    "sorry": TemplatePhrase("给您带来不便，敬请谅解。", casual="不好意思！"),
    "keep": TemplatePhrase("请问{old}会议能否保持不变？"),
    "otherwise_one": TemplatePhrase("如不方便，{when} 我也有空。"),
    "otherwise_many": TemplatePhrase("如不方便，以下时间我也有空："),
    "cancelled": TemplatePhrase("我这边已取消{old}会议。"),
    "must_cancel": TemplatePhrase("很抱歉，我需要取消{old}会议。"),
    "invite": TemplatePhrase("想邀请您于 {when} 开会，请问是否方便？", casual="想约你 {when} 聊聊，方便吗？"),
    "thanks_inquiry": TemplatePhrase("感谢您的咨询。", casual="谢谢你的咨询。"),
    "inquiry": TemplatePhrase("您的需求已收到，我确认之后再回复您。", casual="我确认之后再回复你。"),
    "facts": TemplatePhrase("目前可提供的信息如下："),
    "more": TemplatePhrase("如有其他需求，也欢迎一并告知。"),
    "thanks_flagging": TemplatePhrase("谢谢您的通知。", "感谢您的告知。", "谢谢通知。"),
    "urgent": TemplatePhrase("来信已收到，我了解此事紧急。"),
    "reply": TemplatePhrase("我看过之后再回复您。", "我确认后再向您回复。", "我看一下再回复你。"),
    "follow_up": TemplatePhrase(
        "想跟您确认一下之前的邮件，不知您是否已经看过？",
        "现就此前的邮件向您了解进展，烦请抽空回复。",
        "想问一下之前那封邮件，有消息了吗？",
    ),
}
