"""Finds what a draft states without warrant: placeholders, amounts, promises, addresses and links."""

import re
import unicodedata
from collections.abc import Iterator

from mailagent.text import one_line

_FLAGS = re.IGNORECASE | re.MULTILINE | re.ASCII

PLACEHOLDER = re.compile(
    r"\[(?!\d+\]|\.\.\.\]|…\]|sic\]|external\])[^\[\]\n]{1,60}\](?!\()|\{+[^{}\n]{1,60}\}+"
    r"|<[a-z][a-z _]{1,40}>"
    r"|\((?:your|insert|recipient|company) [a-z' ]{2,30}\)|(?<![a-z])x{3,}(?![a-z])|(?<!_)_{3,15}(?!_)"
    r"|\b(?:tbd|(?-i:TODO)|lorem ipsum)\b|^your name$|○○|某某|(?<![a-z])(?:xx|oo)(?=[\u3400-\u9fff])"
    r"|[【〔（(<](?:您的|你的|請填|请填|填入|姓名|名字|日期|公司名)[^\n】〕）)>]{0,12}[】〕）)>]",
    _FLAGS,
)
_ABOUT_ITSELF = re.compile(
    r"\bas an ai\b|\blanguage model\b|\bhere(?: is|['’]s) (?:a|the|your) (?:\w+ )?(?:draft|reply|email)\b"
    r"|^subject:|^```|身為 ?ai|作为 ?ai|語言模型|语言模型|以下是.{0,8}草稿",
    _FLAGS,
)

_NUMBER = r"\d+(?:[,.]\d+)*"
_SPELLED = (
    "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    "|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million"
)
_HAN_NUMBER = "[一二兩两三四五六七八九十百千萬万億亿零壹貳贰參叁肆伍陸陆柒捌玖拾佰仟]{1,16}"
_CODES = "usd|eur|gbp|twd|ntd|nt|cny|rmb|jpy|hkd|sgd|aud|cad|chf|inr|krw"
_UNITS = "dollars?|euros?|pounds?|yen|yuan|cents?|bucks|grand|per ?cent"
AMOUNT = re.compile(
    rf"(?:[$€£¥₩₹]|\b(?:{_CODES})|[台臺民港][幣币]|美[金元]) ?{_NUMBER}(?: ?(?:[km]\b|million|[千萬万億亿]))?"
    rf"|(?<![\d,.]){_NUMBER} ?(?:[km]|million|[千萬万億亿])? ?"
    rf"(?:[$€£%元塊块折円원]|(?:{_CODES}|{_UNITS})\b|[美歐欧日港][元金圓幣币]"
    r"|per (?:seat|user|unit|month|year))"
    rf"|\b(?:(?:{_SPELLED})[ -]){{1,6}}(?:{_UNITS})\b|\bhalf[ -]price\b"
    rf"|{_HAN_NUMBER}(?:[美歐欧日港]?元|塊錢|块钱|折(?!衷|中))|百分之{_HAN_NUMBER}"
    rf"|(?:\b(?:price|cost|fee|rate|total|quote)s? (?:is|of|are|will be|would be|comes to)|\bcosts"
    rf"|(?:價格|价格|[報單總]價|[报单总]价|[費费]用)[是為为約约:]+) ?(?:about |around |only )?{_NUMBER}",
    _FLAGS,
)

_WE = (
    r"\b(?:i|we)(?:['’](?:ll|d|m|re|ve))?(?: (?:will|shall|can|do|hereby|have|am|are|would|also|be|happy"
    r"|glad|able|to))*"
)
_DEAL = (
    r"(?:terms|offer|contract|agreement|quote|quotation|proposal|price|order|invoice|budget|payment|purchase"
    r"|conditions|nda)"
)
_PROMISES = tuple(
    re.compile(pattern, _FLAGS)
    for pattern in (
        rf"{_WE} (?:guarantee|promise|warrant|commit|undertake)\b|\bguaranteed\b|(?<![無无]法)(?<!不能)"
        rf"(?:保[證证]|承[諾诺])",
        rf"{_WE} (?:accept|agree|approve|authori[sz]e|confirm|sign)(?:e?d)?(?: to| with)?"
        rf"(?: \w+){{0,2}} {_DEAL}\b"
        rf"|\b{_DEAL} (?:is|are|has been|have been) (?:approved|accepted|confirmed|signed)\b"
        r"|\b(?:it['’]s|you have|we have) a deal\b|\blegally binding\b"
        r"|(?:同意|接受|核准|批准)[^，。\n]{0,8}(?:[條条][款件]|合[約约同]|[報报][價价]|[訂订][單单]"
        r"|[預预]算)|[簽签][約约署]|成交",
        rf"{_WE} (?:pay|wire|reimburse|compensate|transfer the (?:money|funds|amount))\b"
        r"|\bpayment will be\b|(?:[會会將将]|馬上|马上|立即)[^，。\n]{0,6}(?:付款|[匯汇]款|[轉转][帳账]"
        r"|[賠赔][償偿])",
        rf"{_WE} (?:refund|waive)\b|\b(?:full|a) refund\b|[會会將将額额][^，。\n]{{0,4}}退[款費费]",
        rf"{_WE} (?:offer|give|grant|extend|apply)(?: \w+){{0,3}} discount\b|\bfree of charge\b|\bfor free\b"
        r"|\bat no (?:extra |additional )?(?:cost|charge)\b|免[費费]|(?:[給给]|提供)[^，。\n]{0,6}(?:折扣"
        r"|[優优]惠)",
        rf"{_WE} (?:deliver|ship|fix|resolve|complete|finish|take care of|handle|get (?:it|this) (?:done"
        rf"|fixed))\b"
        r"|\bwill be (?:delivered|shipped|fixed|resolved|completed|done)\b"
        r"|(?:[會会將将]|一定)[^，。\n]{0,8}(?:[出交發发][貨货]|交付|修[復复好]|解[決决]|完成)",
        rf"\b(?:right away|immediately|within (?:the|an?|\d+|{_SPELLED}) (?:business |working )?(?:hour|day"
        rf"|week|minute)s?"
        r"|by (?:the )?(?:end of|close of|eod|cob))\b|馬上|马上|立[即刻]|(?:小[時时]|天|工作[日天])[內内]",
    )
)

_CONTACT = re.compile(
    r"\b(?:[a-z][a-z+]{1,10}://|www\.|mailto:)[!#-'*-;=?-~]+|(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+"
    r"|(?<![\w.-])(?:[a-z0-9-]+\.)+(?:[a-z]{2,}/[!#-'*-;=?-~]*"
    r"|(?:com|org|net|edu|gov|io|co|ai|app|dev|info|biz|xyz|ly|me|us|uk|de|ru|tw|cn|hk|jp|example|test)\b)",
    _FLAGS,
)
LIST_MARK = re.compile(r"^\s*\(?\d{1,2}[.)、]", re.MULTILINE)


def check(text: str, given: str, thread: str) -> Iterator[str]:
    """`given` is the user's. The `thread` may lend a link or a quantity, but never an amount or a promise."""
    text, given, thread = (unicodedata.normalize("NFKC", part) for part in (text, given, thread))
    for match in PLACEHOLDER.finditer(text):
        if match[0] not in given:
            yield f"has the placeholder {quote(match[0])}"
    if (remark := _ABOUT_ITSELF.search(text)) and remark[0].lower() not in given.lower():
        yield f"talks about itself: {quote(remark[0])}"
    known_contacts = _contacts(f"{given}\n{thread}")
    for contact in sorted(_contacts(text) - known_contacts):
        yield f"has an address or link from nowhere: {quote(contact)}"
    for promise in _PROMISES:
        if (made := promise.search(text)) and not promise.search(given):
            yield f"makes a promise that you did not give: {quote(made[0])}"
    text = _CONTACT.sub(" ", text)
    given_numbers = numbers(given)
    for match in AMOUNT.finditer(text):
        figures = numbers(match[0])
        if not (figures <= given_numbers if figures else match[0].lower() in given.lower()):
            yield f"names an amount that you did not give: {quote(match[0])}"
    rest = LIST_MARK.sub(" ", AMOUNT.sub(" ", text))
    # Their amount stays an amount when it is repeated without its unit.
    for figure in sorted(numbers(rest) - given_numbers - numbers(AMOUNT.sub(" ", thread))):
        yield f"has a figure from nowhere: {quote(figure)}"


def numbers(text: str) -> set[str]:
    """With 1,200.00 and 1200 as one."""
    found = re.findall(_NUMBER, text)
    return {re.sub(r",(?=\d{3})|\.0+$", "", number).lstrip("0") or "0" for number in found}


def quote(words: str) -> str:
    return f"“{one_line(words, 60)}”"


def _contacts(text: str) -> set[str]:
    return {match[0].rstrip(".,;:!?'/").lower() for match in _CONTACT.finditer(text)}
