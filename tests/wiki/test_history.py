from datetime import UTC, datetime, timedelta

from pipeline.page import Page
from pipeline.wiki.client import Wiki
from pipeline.wiki.history import earlier_leads
from pipeline.wiki.transport import Transport
from tests.standin import standin


def test_earlier_versions_come_without_their_later_sections(farm):
    for lead in ("First.", "Second.", "Third."):
        farm.load([Page("en", "Much edited", f"{lead}\n== Later ==\nLong text.")])
    farm.load([Page("en", "Never edited", "Only.")])
    wiki = farm.wikis["en"]
    edited, unedited = wiki.pages(["Much edited", "Never edited"]).values()
    found = earlier_leads(wiki, [edited, unedited])
    assert [past.wikitext for past in found[edited]] == ["First."]
    assert found[edited][0].revision < edited.revision and found[unedited] == []


def test_years_of_daily_edits_take_three_requests():
    now, asked = datetime.now(UTC), []
    saved = {5000 - days: (now - timedelta(days=days)).strftime("%Y-%m-%dT%H:%M:%SZ") for days in range(5000)}

    def answer(path, query, body):
        asked.append(query)
        listed = [revision for revision in saved if saved[revision] <= query.get("rvstart", "9")][:500]
        ids = map(int, query["revids"].split("|")) if "revids" in query else listed
        entries = [
            {"revid": one, "timestamp": saved[one], "slots": {"main": {"content": "Text."}}} for one in ids
        ]
        return {"query": {"pages": [{"revisions": entries}]}}

    page = Page("en", "Busy", "Text.", page_id=1, revision=5000)
    with standin(answer) as url:
        found = earlier_leads(Wiki("en", f"{url}/w/api.php", Transport("EditAssist tests")), [page])
    ages = [(now - past.timestamp).days for past in found[page]]
    assert len(asked) == 3 and ages == sorted(ages) and ages[0] == 30 and ages[-1] > 5 * 365
