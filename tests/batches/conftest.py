import pytest

from editassist import sample
from editassist.accounts.links import local_editor


@pytest.fixture
def editor(db):
    return local_editor()


@pytest.fixture(scope="package")
def sample_farm(farm):
    farm.load(sample.pages(), keep_existing=True)
    return farm
