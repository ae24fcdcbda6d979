"""Whether a post names no fault and no task, so that only a question can follow."""

from __future__ import annotations

from assistant.diagnosis import signs
from assistant.diagnosis.particulars import count_particulars, count_telling_words
from assistant.diagnosis.situation import Situation
from assistant.reading.forms import written_into_form
from corpus.signature import signature

_PLAINLY_VAGUE = 0.9
_VAGUE_ODDS, _VAGUE_ODDS_WITH_NOTHING_TO_SAY, _ODDS_LEFT_BY_A_PARTICULAR = 0.12, 0.06, 0.7
_OFF_TOPIC, _OFF_TOPIC_WITH_A_PRODUCT = 0.4, 0.7
_A_SURE_RECIPE = 0.3
_MANY, _LONGEST = 4, 3000


def says_too_little(situation: Situation, has_message: bool) -> bool:
    """By the classifier, which has to be surer for each particular thing that the post names."""
    post, intent, installation = situation.post, situation.intent, situation.installation
    has_product = installation.toolchain or installation.unknown
    is_elsewhere = intent.off_topic >= (_OFF_TOPIC_WITH_A_PRODUCT if has_product else _OFF_TOPIC)
    if is_elsewhere or len(post.text.text) > _LONGEST:
        return False
    in_form = written_into_form(post)
    harmless = [line for line, _ in post.noise]
    text = "\n".join([post.text.text if in_form is None else in_form, *harmless])
    sure = [fit.recipe for fit in situation.recipes[:1] if fit.score >= _A_SURE_RECIPE]
    named = count_particulars(text, post, sure[0].title[post.language] if sure else "").total
    is_bare = not (named or situation.matches)
    if is_bare and (in_form is not None or signs.score(signature("missing_evidence"), post)[0] > 1):
        return True
    share = intent.too_little / (1 - intent.off_topic)
    # A bare line such as "conversion failed pls help" only reads like an error message.
    if named >= _MANY or (has_message and not (is_bare and len(post.lines) == 1)):
        return share > _PLAINLY_VAGUE
    named += count_telling_words(text, post)
    least = _VAGUE_ODDS_WITH_NOTHING_TO_SAY if is_bare and not sure else _VAGUE_ODDS
    return share * _ODDS_LEFT_BY_A_PARTICULAR**named > least * (1 - share)
