import shutil
from pathlib import Path

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from django.core.management import call_command

from tests.review.scans import MAYOR, scan


def test_pages_and_the_pipelines_reasons_follow_the_readers_language(signed_in, settings, tmp_path):
    catalogue = Catalog("ar")
    catalogue.add("Reject", "ارفض")
    catalogue.add(MAYOR.reason.text, "في المصدر %(value)s.")
    (tmp_path / "ar/LC_MESSAGES").mkdir(parents=True)
    with (tmp_path / "ar/LC_MESSAGES/django.mo").open("wb") as compiled:
        write_mo(compiled, catalogue)
    scan()
    assert 'lang="en" dir="ltr"' in signed_in.get("/review/", headers={"Accept-Language": "he"}).text
    settings.LOCALE_PATHS, settings.LANGUAGES = [tmp_path], [("en", "English"), ("ar", "Arabic")]
    html = signed_in.get("/review/", headers={"Accept-Language": "ar"}).text
    assert all(part in html for part in ('lang="ar" dir="rtl"', "ارفض", "في المصدر <bdi>Ana Ruiz</bdi>."))
    signed_in.get("/review/", headers={"Accept-Language": "en"})


@pytest.mark.skipif(not shutil.which("xgettext"), reason="needs gettext: sudo apt-get install gettext")
def test_the_pipelines_messages_are_collected(settings, tmp_path, monkeypatch):
    settings.LOCALE_PATHS = [tmp_path / "locale"]
    monkeypatch.chdir(tmp_path)
    Path("checks.py").write_text('say("The figure is %(figure)s.", figure=1)\n')
    call_command("makemessages", locale=["es"], verbosity=0)
    assert 'msgid "The figure is %(figure)s."' in Path("locale/es/LC_MESSAGES/django.po").read_text()
