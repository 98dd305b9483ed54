"""How likely a match can be at most. These faults are too rare in real articles for a weight to be fitted."""

from pipeline.align.agreement import lists_allow, share_attribute
from pipeline.align.case import Case
from pipeline.learn.gists import Kind

DOUBTED = 0.45  # enough to call two values compared, too little to offer one
UNSURE = 0.95  # offered, with a finding
ENOUGH_NEAR = 5  # figures that are only close, to join two rows for which nothing else speaks
MANY_SUBJECTS, MANY_DIFFERENCES = 20, 4


def ceiling(case: Case) -> float:
    faults = (_is_refuted, _is_narrower, _is_in_other_unit, _is_only_close, _is_second_best)
    if any(has_fault(case) for has_fault in faults):
        return DOUBTED
    is_tied = case.neighbour_fit >= case.support.direct >= 0.5 and not case.is_listed
    is_untried = case.shared >= MANY_SUBJECTS and not case.support.tally.total and not case.is_well_shown
    is_mislabelled = case.is_under_other_label and (case.support.tally.agreed > 0 or not case.named)
    return UNSURE if is_tied or is_untried or is_mislabelled else 1.0


def _is_refuted(case: Case) -> bool:
    """Two wikis may never choose the same photograph."""
    return case.differences >= MANY_DIFFERENCES and case.gist.kind is not Kind.FILE


def _is_narrower(case: Case) -> bool:
    """An estimate is near a census and often copied into its place, yet it is none."""
    source, target = case.source.meaning, case.target.meaning
    return share_attribute(source, target) and not lists_allow(source, target) and case.support.direct < 0.8


def _is_in_other_unit(case: Case) -> bool:
    """As with thousands, hectares or kelvin, where the template adds the unit and nothing says which."""
    return case.support.tally.is_shifted and not case.is_converted


def _is_only_close(case: Case) -> bool:
    support, source, target = case.support, case.source, case.target
    has_other_sign = case.named or case.here or source.row.parameter == target.row.parameter
    is_witnessed = max(support.indirect, support.namesake) >= 0.2 or share_attribute(
        source.meaning, target.meaning
    )
    return not (has_other_sign or is_witnessed or support.tally.agreed or support.tally.near >= ENOUGH_NEAR)


def _is_second_best(case: Case) -> bool:
    """The area of the land is often the whole area, and the largest city often the capital."""
    is_same = share_attribute(case.source.meaning, case.target.meaning) and lists_allow(
        case.source.meaning, case.target.meaning
    )
    return case.neighbour_fit >= max(1.1 * case.support.direct, 0.75) and not is_same and case.here < 1
