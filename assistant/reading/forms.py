"""An issue template's own words, told from what the asker wrote into it."""

from __future__ import annotations

import re

from assistant.reading.post import Post

_FEWEST_FIELDS = 3
_HEADING = r"#{1,6} .{1,70}|\*\*[^*]{1,90}\*\*[:：]?|【[^】]{1,20}】(?:[(（].*[)）])?"
_EMPTY_OR_ONE_WORD = (
    r".{1,120}[:：]|(?!.*(?i:error|exception))[^:：]{1,60}[:：] ?[\w.+-]{1,16}(?: [\d.]+)?"
)
_INSTRUCTION = (
    r"<!--.*|<.*>|\d[.、]|[-*] ?\[[ xX]?\].*|.*[(\[:] ?\*?e\.g\..*"
    r"|(?:[-*] ?)?(?:If applicable|Make sure|A clear and|Add any|Paste"
    r"|Please (?:paste|provide|add|attach|describe|give|fill)).*"
    r"|(?:[^:：]{1,30}[:：])?请(?:在此|在这|提供|描述|详细|说明|填写).*"
)
_OF_A_FORM = re.compile("|".join((_HEADING, _EMPTY_OR_ONE_WORD, _INSTRUCTION)), re.ASCII)


def written_into_form(post: Post) -> str | None:
    """None where the post is no form."""
    written = [line.text for line in post.lines if not _OF_A_FORM.fullmatch(line.text[:400])]
    return "\n".join(written) if len(post.lines) - len(written) >= _FEWEST_FIELDS else None
