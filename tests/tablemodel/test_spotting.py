import random

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.suggestion import Tier
from pipeline.tablemodel.audit import audit, read_boxes
from pipeline.tablemodel.columns import Column, Question, questions_about
from pipeline.training.tablemodel.planting import trials
from tests.suggest.helpers import NEW, checks, only
from tests.tablemodel.towns import tables, town, values


def offered_population(value, examples):
    target = town(0, population="")
    source = town(0, population=value + NEW, lang="simple")
    return only(target, source, library=[target, *(town(number) for number in range(1, examples + 1))])


def test_an_odd_value_gets_the_finding_with_typical_values():
    suggestion = offered_population("12", examples=12)
    (finding,) = [finding for finding in suggestion.findings if finding.check == "unusual"]
    assert "unusual for this parameter" in str(finding.message) and values(1)["population"] in str(
        finding.message
    )
    assert suggestion.tier == Tier.CHECK and not suggestion.blocked


def test_a_usual_value_gets_none():
    assert "unusual" not in checks(offered_population("55,210", examples=12))


def test_too_few_examples_say_nothing():
    assert "unusual" not in checks(offered_population("12", examples=4))


def test_an_audit_finds_values_in_the_wrong_parameter(spotter):
    pages = [*map(town, range(30)), town(30, population="45.2 km²"), town(31, country="Susan Parker")]
    pages.append(town(32, area="Town 32"))  # as a link's text often is
    report = audit((box for page in pages for box in read_boxes(page)), spotter)
    assert {(suspect.title, suspect.parameter) for suspect in report.suspects} == {
        ("Town 30", "population"),
        ("Town 31", "country"),
    }
    assert report.judged == 33 * 5


def test_no_article_is_among_its_own_examples():
    boxes = [{"name": f"name {number}"} for number in range(23)]
    questions = list(questions_about(boxes, range(23), random.Random(0)))
    assert len(questions) == 23 and all(question.is_open for _, question in questions)


def test_a_plant_is_never_a_value_that_the_column_holds():
    held = {row for table in tables() for row in table.rows}
    found = trials(tables(), bool, seed=0)
    assert {trial.kind for trial in found} == {"real", "same_type", "other_type", "vandalised"}
    assert all(
        ((trial.question.column.label, trial.question.value) in held) == (trial.kind == "real")
        for trial in found
    )


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.text(min_size=1) | st.from_regex(r"\d{1,300}"), min_size=7, max_size=14, unique=True))
def test_any_text_gets_a_score(spotter, texts):
    column = Column(texts[0], tuple(texts[2:]))
    assert np.isfinite(spotter.scores([Question(texts[1], column, (column,))])).all()
