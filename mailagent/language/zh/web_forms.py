"""The words by which mail from a web form, and an address that several people share, are known."""

from mailagent.language.topics.web_forms import WebForms

WORDS = WebForms(
    sender_name="表[單单]",
    email_label="[電电]子[郵邮]件|信箱|邮箱",
    name_label="姓名",
    message_label="留言",
)
