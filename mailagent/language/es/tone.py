"""Formal and casual Spanish."""

from mailagent.language.topics.tone import ToneWords
from mailagent.language.word_boundaries import whole_words

WORDS = ToneWords(
    formal=whole_words(
        "estimad[oa]s?|distinguid[oa]s?|atentamente|cordialmente|muy señore?s? m[ií]os?|me dirijo a"
        "|por (?:medio de )?la presente|le (?:agradecería|ruego)|quedo a (?:su disposición|la espera)"
    ),
    casual=whole_words("oye|qué tal|abrazos?|besos?|(?:ja){2,}|porfa|finde|genial|chao|chau"),
)
