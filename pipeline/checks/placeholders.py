"""Values that only say that there is none: a stand-in picture, or a word for "none" among codes."""

import re
from collections.abc import Iterator

from pipeline import glossary
from pipeline.checks.candidate import Candidate
from pipeline.findings import Moment, Severity, check
from pipeline.learn.copying import ENOUGH_COPIES, SURE_COPIES
from pipeline.learn.glossing import Glossing
from pipeline.learn.specimens import plain_value
from pipeline.message import Message, say
from pipeline.read.roles import is_switch
from pipeline.values.types import File, Identifier

FEWEST_SHARING = 2  # other subjects with the very value, where each should have its own

# Commons serves every wiki, so these names are the same everywhere. They are matched as `glossary.words`.
_STAND_IN_FILE = re.compile(
    r"(?:no|missing|sin|sem|kein|keine|pas d|pas de) ?(?:free )?"
    r"(?:image|imagen|imagem|photo|foto|picture|pic|portrait|logo|cover|map|flag|coa|coats? of arms|"
    r"escudo|bandera|bandeira|bild|wappen)(?: (?:available|yet|wide|[a-z]{2}|(?:fe)?male|\d+))*|"
    r"(?:image|photo|flag|coat of arms|coa|logo|map|wappen|blason|drapeau) (?:of )?"
    r"(?:none|missing|needed|not available|fehlt|manquante?|inconnu)\b.*|"
    r"replace this image.*|.*\bplaceholder\b.*|blank(?: \w\w coa .*)?|transparent|spacer|pix|1 x1|defaut"
)


@check("placeholder", Severity.LEAVES_OUT, Moment.SCREEN)
def stand_in_file(candidate: Candidate) -> Iterator[Message]:
    if isinstance(file := candidate.source.value, File):
        name = " ".join(glossary.words(file.name.rpartition(".")[0])).rstrip("0123456789 ")
        if _STAND_IN_FILE.fullmatch(name):
            yield say("The source's picture only stands in for a missing one.")


@check("placeholder", Severity.WARNS, Moment.WRITE)
def possible_stand_in(candidate: Candidate) -> Iterator[Message]:
    """What no list has shows in the articles: many subjects share it, or it is unlike the other codes."""
    source, text = candidate.source, candidate.writing.text
    is_file, is_code = isinstance(source.value, File), isinstance(source.value, Identifier)
    if not source.row.fields or not (is_file or (text == source.row.value and text.isalpha())):
        return
    glossing = Glossing(
        candidate.corpus, candidate.source_side, source.row, candidate.article, candidate.target.row
    )
    shape = glossing.code_shape
    if is_switch(text, source.lang) and text.islower():
        yield say("“%(text)s” may only say whether there is a value.", text=text)
    elif not is_file and shape.rules_out(text, SURE_COPIES if is_code else ENOUGH_COPIES):
        yield say("“%(text)s” is unlike this parameter's other codes, and may stand for none.", text=text)
    elif is_file or shape.codes >= ENOUGH_COPIES:
        count = glossing.others_with(plain_value(source.row.fields[0].wikitext))
        if count >= FEWEST_SHARING:
            yield say(
                "The source's wiki has this value in %(count)s other articles, so it may stand for none.",
                count=count,
            )
