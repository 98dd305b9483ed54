"""Whether two rows' qualifiers agree where a name has words that no list knows. The encoder reads those."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pipeline import glossary
from pipeline.align.agreement import contrast, must_be_said
from pipeline.align.resemblance import VAGUE, Resemblance
from pipeline.glossary import FIGURE_KINDS, Qualifier
from pipeline.glossary.names import Piece
from pipeline.glossary.spelling import spelling
from pipeline.meaning import Meaning

# Cosines between label vectors, chosen on InfoSync's train pairs and on real parameter names.
NAMES_ALONE = 0.55  # the rest of a name is the other row's name by itself
NARROWS = 0.06  # how much closer two names get without a word that only one of them says
SHARED = 0.03  # how much farther apart they get without a word that both say

CLOSE_CALLS = 3  # of the listed words nearest to an unknown one, those that it may well mean
MAX_PIECES = 8  # a longer label is a sentence, in which no one word counts


@dataclass(frozen=True, slots=True)
class _Reading:
    """A row's meaning, with what the encoder makes of its unknown words."""

    meaning: Meaning
    qualifiers: frozenset[Qualifier]
    unexplained: tuple[Piece, ...]


def texts_to_encode(meanings: Iterable[Meaning]) -> set[str]:
    """Most of what `words_agree` will ask of the encoder, which is much faster on many texts at once."""
    texts = set()
    for meaning in meanings:
        pieces = meaning.name.pieces[:MAX_PIECES]
        texts |= {_text(meaning), *meaning.name.unknown, *(_text(meaning, piece) for piece in pieces)}
    return texts - {""}


def needs_encoder(source: Meaning, target: Meaning) -> bool:
    one, other = ({spelling(word) for word in row.name.unknown} for row in (source, target))
    return bool(one or other) and (one != other or source.qualifiers != target.qualifiers)


def words_agree(source: Meaning, target: Meaning, resemblance: Resemblance) -> bool:
    """Each qualifier of either row, listed or unknown, has to be in the other's name too."""
    one, other = _read(source, target, resemblance), _read(target, source, resemblance)
    if contrast(one.qualifiers, other.qualifiers):
        return False
    of_source, of_target = must_be_said(one.qualifiers, other.qualifiers)
    return all(
        all(_says(second, qualifier, first, resemblance) for qualifier in lacking)
        and not any(_narrows(piece, first, second, resemblance) for piece in first.unexplained)
        and not _hides_qualifier(first, second, resemblance)
        for first, second, lacking in ((one, other, of_source), (other, one, of_target))
    )


def _read(meaning: Meaning, other: Meaning, resemblance: Resemblance) -> _Reading:
    shared = {spelling(piece.text) for piece in other.name.pieces}
    qualifiers, unexplained = set(meaning.qualifiers), []
    for piece in meaning.name.pieces:
        if piece.text not in meaning.name.unknown or spelling(piece.text) in shared:
            continue
        kinds = [] if piece.entry else resemblance.translations(piece.text)
        # An "agglomeration" is the urban area on one wiki and the metropolitan on another.
        if expected := {qualifier for qualifier in other.qualifiers if qualifier.name in kinds[:CLOSE_CALLS]}:
            qualifiers |= expected
        elif not kinds:
            unexplained.append(piece)
        elif kinds[0] != VAGUE:
            qualifiers.add(glossary.qualifiers()[kinds[0]])
    return _Reading(meaning, frozenset(qualifiers), tuple(unexplained))


def _says(row: _Reading, qualifier: Qualifier, having: _Reading, resemblance: Resemblance) -> bool:
    """Whether `row`'s unknown words hold the other's qualifier: the names are closer with it than without."""
    if not row.unexplained:
        return False
    pieces = having.meaning.name.pieces
    if (
        qualifier not in having.meaning.qualifiers
    ):  # the encoder's guess, which is no surer than an unknown word
        return not any(_narrows(piece, having, row, resemblance) for piece in pieces if piece.is_unknown)
    own = next((piece for piece in pieces if piece.qualifier == qualifier), None)
    plain = _text(having.meaning, own)
    whole = _text(having.meaning) if own else f"{plain} {_in_english(qualifier)}"
    with_it, without_it = resemblance.likeness(_text(row.meaning), [whole, plain])
    return not plain or with_it >= without_it + SHARED


def _narrows(piece: Piece, row: _Reading, other: _Reading, resemblance: Resemblance) -> bool:
    """Whether an unknown word is a qualifier that the other row lacks."""
    name = row.meaning.name
    names_the_other = [kept for kept in name.pieces if _names(kept, other.meaning)]
    if piece in names_the_other:
        return False
    # No word of the other's is left that this one could answer to.
    is_unanswered = not other.unexplained and other.qualifiers <= row.qualifiers
    if is_unanswered and (piece.in_brackets or names_the_other):
        return True
    if all(kept is piece or kept.is_vague for kept in name.pieces) or len(name.pieces) > MAX_PIECES:
        return False
    rest = _text(row.meaning, piece)
    with_it, without_it = resemblance.likeness(_text(other.meaning), [_text(row.meaning), rest])
    return without_it >= max(NAMES_ALONE, with_it + NARROWS)


def _names(piece: Piece, meaning: Meaning) -> bool:
    senses = piece.entry.attributes if piece.entry else ()
    return any(sense.name == wanted.name for sense in senses for wanted in meaning.about)


def _hides_qualifier(row: _Reading, other: _Reading, resemblance: Resemblance) -> bool:
    """An unknown compound may be nearer to "metro population" than to "population", or to "loss"."""
    attributes = other.meaning.attributes
    if row.meaning.name.entry or not row.unexplained or not attributes or other.qualifiers:
        return False
    if attributes[0].kind not in FIGURE_KINDS:
        return False
    plain = attributes[0].name.replace("_", " ")
    others = [*_narrowed(plain), *attributes[0].unlike]
    as_plain, *as_others = resemblance.likeness(_text(row.meaning), [plain, *others])
    return max(as_others) >= max(NAMES_ALONE, as_plain + NARROWS)


def _narrowed(plain: str) -> Iterator[str]:
    for qualifier in glossary.qualifiers().values():
        if not qualifier.unsaid:
            yield f"{_in_english(qualifier)} {plain}"


def _in_english(qualifier: Qualifier) -> str:
    return glossary.on_any_wiki("qualifier_names", qualifier.name)[0]


def _text(meaning: Meaning, without: Piece | None = None) -> str:
    """A listed name goes to the encoder in plain English, which it knows better than `pop_total`."""
    pieces = [piece for piece in meaning.name.pieces if piece is not without]
    if len(meaning.attributes) == 1:
        return " ".join(
            meaning.attributes[0].name.replace("_", " ") if piece.entry else piece.text for piece in pieces
        )
    return " ".join(piece.text for piece in pieces)
