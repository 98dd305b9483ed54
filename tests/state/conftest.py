import pytest

from editassist import config
from pipeline.learn.suppliers import WikiSupplier
from tests.state.towns import TEMPLATES, Person, Town


@pytest.fixture(scope="package")
def town_farm(farm):
    farm.load(TEMPLATES)
    return farm


@pytest.fixture
def people(db, town_farm, farm, settings, tmp_path, monkeypatch):
    """Two editors with credentials, in a home of their own for policy.toml."""
    monkeypatch.setattr(config, "HOME", tmp_path)
    settings.EDITS_PER_MINUTE = settings.EDITS_PER_DAY = 10_000
    return Person(farm, "Editor"), Person(farm, "Other")


@pytest.fixture
def ana(people):
    return people[0]


@pytest.fixture
def ben(people):
    return people[1]


@pytest.fixture
def town(town_farm):
    """English offers a postal code and a website, French an altitude, and Portuguese nothing."""
    return Town(town_farm, en={"code": "21999", "site": "alba.example"}, fr={"height": "640"}, pt={})


@pytest.fixture(autouse=True)
def without_samples(monkeypatch):
    """The farm keeps other tests' towns, whose values differ on purpose and would mislead a scan."""
    monkeypatch.setattr(WikiSupplier, "users", lambda *_: {})
