"""Whether two rows' qualifiers agree, as far as the word lists tell."""

from pipeline.glossary import Attribute, Qualifier
from pipeline.meaning import Meaning


def contrast(source: frozenset[Qualifier], target: frozenset[Qualifier]) -> bool:
    """A census is no estimate, though either is a population."""
    contrasts = {qualifier.contrast for qualifier in source - target if qualifier.contrast}
    return any(qualifier.contrast in contrasts for qualifier in target - source)


def must_be_said(
    source: frozenset[Qualifier], target: frozenset[Qualifier]
) -> tuple[frozenset[Qualifier], frozenset[Qualifier]]:
    """The source's qualifiers that the target would need too, and the other way round."""
    return (
        frozenset(qualifier for qualifier in source - target if not qualifier.unsaid),
        frozenset(qualifier for qualifier in target - source if qualifier.unsaid != "common"),
    )


def left_unsaid(source: Meaning, target: Meaning) -> list[str]:
    """The qualifiers that only one of two matched rows gives, and that an editor should know of."""
    return sorted(
        qualifier.name for qualifier in source.qualifiers ^ target.qualifiers if qualifier.unsaid == "common"
    )


def are_akin(one: Attribute, other: Attribute) -> bool:
    """One attribute, whatever its qualifiers, or one that holds the other."""
    return one.name == other.name or one.name in other.parts or other.name in one.parts


def share_attribute(source: Meaning, target: Meaning) -> bool:
    return any(are_akin(one, other) for one in source.about for other in target.about)


def lists_allow(source: Meaning, target: Meaning) -> bool:
    """False where the lists show that two rows differ. A word that they lack may stand for any qualifier."""
    if source.attributes and target.attributes and not share_attribute(source, target):
        return False
    of_source, of_target = must_be_said(source.qualifiers, target.qualifiers)
    is_lacking = (of_source and not target.name.unknown) or (of_target and not source.name.unknown)
    return not is_lacking and not contrast(source.qualifiers, target.qualifiers)
