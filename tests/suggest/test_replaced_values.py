"""What becomes of notes, references and dates when a value is replaced."""

import pytest

from tests.suggest.helpers import (
    NEW,
    OLD,
    checks,
    left_out,
    only,
    page,
    patched,
)

NEWER = page("en", f"population = 51,234 (2023){NEW}")


@pytest.mark.parametrize(
    "note", ["{{efn|name=a|Without the harbour.}}", '<ref group="n">Without the harbour.</ref>']
)
def test_a_note_stays_on_a_replaced_value(note):
    suggestion = only(page("simple", f"population = 48,000 (2020){note}{OLD}"), NEWER)
    assert suggestion.changes[0].new == f"51,234 (2023){note}{NEW}"
    assert "note" in checks(suggestion)


@pytest.mark.parametrize(
    ("value", "before", "after"),
    [
        ("48,000 (2020)", f"Without the harbour.{OLD}", f"Without the harbour.{NEW}"),
        ("48,000 (2020)", "[https://example.org/old Old], page 3", "[https://example.org/new New]"),
        ("", OLD, OLD + NEW),
    ],
)
def test_a_footnote_parameter_loses_only_the_old_values_source(value, before, after):
    assert f"population_note = {after}\n" in patched(
        page("simple", f"population = {value}", f"population_note = {before}"), NEWER
    )


def test_a_reference_that_cannot_be_moved_is_not_orphaned():
    target = page("simple", 'population = 48,000 (2020)<ref name="c">Census</ref>', body="{{r|b|c}}")
    assert left_out(target, NEWER) == {"markup"}


@pytest.mark.parametrize("use", ["{{r|n=c d}}", "<ref name=c_d />"])
def test_a_definition_moves_to_a_use_in_any_spelling(use):
    target = page("simple", 'population = 48,000 (2020)<ref name="c d">Census</ref>', body=use)
    assert patched(target, NEWER).endswith('}}\n<ref name="c d">Census</ref>')


def test_a_polish_listed_reference_goes_with_its_last_use():
    body = '{{Przypisy|\n<ref name="c">Spis</ref>\n<ref name="d">Inne</ref>\n}}'
    assert "Spis" not in patched(page("pl", "populacja = 48 000 (2020){{r|c}}", body=body), NEWER)


def test_a_date_for_the_whole_box_is_not_changed_unnoticed():
    target = page("de", "Mitarbeiterzahl = 400", "Stand = 2020", "Umsatz = 5 Mio. Euro")
    assert "shared-date" in checks(only(target, page("en", "employees = 500 (2023)")))
    inline = page("de", "Mitarbeiterzahl = 400 (2019)", "Stand = 2020", "Umsatz = 5 Mio. Euro")
    assert [change.new for change in only(inline, page("en", "employees = 500 (2023)")).changes] == [
        "500 (2023)"
    ]


def test_an_arrow_that_may_point_the_wrong_way_is_pointed_out():
    target = page("simple", "revenue = {{increase}} €7 million (2020)")
    assert "stale-dependent" in checks(only(target, page("en", "revenue = €5 million (2023)")))
    assert "stale-dependent" not in checks(only(target, page("en", "revenue = €9 million (2023)")))


@pytest.mark.parametrize(
    ("body", "url"),
    [
        ("{{cite web|url=https://example.org/a|title=A|deadlink=yes}}", None),
        ("{{Lien web|url=https://example.org/a|titre=A|brisé le=2020}}", None),
        ("[https://example.org/a A] {{dead link|date=May 2020}}", None),
        ("[https://ru.ruwiki.ru/wiki/A A]", None),
        (
            "{{Webarchiv|url=https://example.org/a|wayback=2015|text=A}}",
            "https://web.archive.org/web/2015/https://example.org/a",
        ),
        (
            "{{cite web|url=https://example.org/a|archive-url=https://archive.example/a|title=A}}",
            "https://archive.example/a",
        ),
        (
            "{{cite web|url=https://example.org/a|archive-url=https://archive.example/a|url-status=live}}",
            "https://example.org/a",
        ),
        ("{{cite web|url=https://example.org/a<!-- checked -->|title=A}}", "https://example.org/a"),
    ],
)
def test_only_an_address_that_a_reader_can_follow_is_cited(body, url):
    reference = only(
        page("de", "Mitarbeiterzahl ="), page("en", f"employees = 500<ref>{body}</ref>")
    ).reference
    assert (reference and reference.url) == url
