"""The words that join days, clock times and zones into phrases, and phrases into lists."""

from mailagent.language.pattern import Pattern
from mailagent.language.topics.times.joins import Joins

JOINS = Joins(
    glue=Pattern(r"的|從|自|於|在|大約|大概|約|左右|整"),
    day_glue=Pattern(r"的|即|也就是"),
    tight_glue=Pattern(r"的"),
    zone_first=Pattern(r"[\u4e00-\u9fff]"),
    range_join=Pattern(r" ?[到至] ?"),
    ends_at=Pattern(r"\n結束時間:? ?|開始,?(?:預計|[到至])?"),
    between_after=Pattern(r"之?間"),
    open_after=Pattern(r" ?[之以過]?後(?![台端續面])"),
    at_the_latest=Pattern(r" ?[之以]?前(?![往來去台端])"),
    coordinates=Pattern(r"[ ,)]{0,3}(?:、|或者?是?|還是|和|跟|與|及|以及)[ ,]{0,2}"),
    through=Pattern(r" ?[到至] ?"),
    restates=Pattern(r"(?:也就是|即|相當於) ?$"),
    equals=Pattern(r"[ ,;\n]*(?:也就是|即|等於|相當於)[ ,(]*"),
    clause_end=Pattern(r"但是?|不過|可是|所以|因為|否則|而是"),
)
