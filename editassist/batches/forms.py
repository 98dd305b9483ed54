"""The checks on a new batch, for the page, the command and the API alike."""

import re
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy as _

from editassist import config
from editassist.accounts.forms import LanguageField, source_languages
from editassist.batches import work
from editassist.batches.models import Batch
from editassist.storage import digest
from editassist.wording import plain_words
from pipeline.jsonlines import BadInput
from pipeline.wiki import worklists
from pipeline.wiki.listings import MAX_DEPTH, Kind, Listing

MAX_UNFINISHED = 50  # batches of one editor
MAX_REPEAT_DAYS = 365

KINDS = {
    "": _("A list that I paste or upload"),
    Kind.CATEGORY.value: _("A category"),
    Kind.TEMPLATE.value: _("Articles that use a template"),
    Kind.LINKS_HERE.value: _("Articles that link to a page"),
    Kind.SEARCH.value: _("A search"),
    Kind.WATCHLIST.value: _("My watchlist"),
    Kind.PETSCAN.value: _("A PetScan query"),
    Kind.PAGEPILE.value: _("A PagePile"),
    Kind.WHOLE_WIKI.value: _("Every article on the wiki"),
}
ENCODINGS = {
    "utf-8-sig": "UTF-8",
    "utf-16": _("UTF-16 (“Unicode” in Excel and Notepad)"),
    "cp1252": _("Windows, Western European"),
    "cp1250": _("Windows, Central European"),
    "cp1251": _("Windows, Cyrillic"),
    "cp1254": _("Windows, Turkish"),
    "cp1256": _("Windows, Arabic"),
    "gb18030": _("Windows, Chinese"),
}
_TOOL_ID = re.compile(r"(?:.*[?&](?:ps)?id=)?([0-9]{1,12})(?:[&#].*)?")


class ScheduleForm(forms.Form):
    repeat_days = forms.IntegerField(
        label=_("Repeat after this many days"),
        help_text=_("Leave empty to scan once. Articles that have not changed are skipped."),
        required=False,
        min_value=1,
        max_value=MAX_REPEAT_DAYS,
    )


class BatchForm(ScheduleForm):
    target_lang = LanguageField(
        label=_("Wiki to improve"), help_text=_("A language code, such as es."), max_length=20
    )
    source_langs = forms.CharField(
        label=_("Wikis to compare it with"), help_text=_("One or more, such as en, de, fr."), max_length=300
    )
    kind = forms.ChoiceField(label=_("Articles"), choices=KINDS.items(), required=False)
    titles = forms.CharField(
        label=_("Titles"),
        help_text=_(
            "Titles, URLs, nl:Title, wikilinks or Wikidata ids, one a line, or an export of PetScan, "
            "PagePile, AutoWikiBrowser or a Wikidata query."
        ),
        widget=forms.Textarea({"rows": 8, "dir": "auto", "spellcheck": "false"}),
        required=False,
        strip=False,
    )
    file = forms.FileField(label=_("Or a file"), required=False)
    encoding = forms.ChoiceField(label=_("Its encoding"), choices=ENCODINGS.items(), required=False)
    value = forms.CharField(label=_("Name, search words or id"), required=False, max_length=300)
    depth = forms.IntegerField(
        label=_("Levels of subcategories"), required=False, min_value=0, max_value=MAX_DEPTH
    )
    name = forms.CharField(label=_("Name of the batch"), required=False, max_length=200)

    def __init__(self, owner: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.owner = owner
        self.work_list: worklists.WorkList | None = None
        self.listing: Listing | None = None
        self.text = ""
        self.list_problem = ""

    def clean_source_langs(self) -> list[str]:
        return source_languages(self.cleaned_data)

    def clean(self) -> None:
        if Batch.objects.filter(owner=self.owner, finished=None).count() >= MAX_UNFINISHED:
            self.add_error(None, _("You have too many unfinished batches. Cancel some, or wait for them."))
        if self.cleaned_data.get("kind"):
            self._clean_listing(Kind(self.cleaned_data["kind"]), self.cleaned_data.get("value", ""))
        elif not self.errors.keys() & {"titles", "file", "kind"}:
            self._clean_work_list()

    @property
    def fingerprint(self) -> str:
        """Tells whether the editor has seen what this list was taken to mean."""
        return digest(self.work_list and (self.work_list.entries, len(self.work_list.dropped)))

    @property
    def listing_name(self) -> str:
        return str(KINDS[self.cleaned_data["kind"]])

    def start(self) -> Batch:
        data = self.cleaned_data
        return work.start_batch(
            self.owner,
            data["target_lang"],
            data["source_langs"],
            self.work_list.entries if self.work_list else (),
            name=data["name"],
            listing=self.listing,
            repeat_days=data["repeat_days"],
        )

    def _clean_listing(self, kind: Kind, value: str) -> None:
        if kind in (Kind.WATCHLIST, Kind.WHOLE_WIKI):
            self.listing = Listing(kind)
        elif kind in (Kind.PETSCAN, Kind.PAGEPILE):
            if tool_id := _TOOL_ID.fullmatch(value):
                self.listing = Listing(kind, tool_id[1])
            else:
                self.add_error("value", _("Give the id, or an address that holds it."))
        elif not value or (kind is not Kind.SEARCH and re.search(r"[|<>]", value)):
            self.add_error("value", _("Give one title, or the words to search for."))
        else:
            title = value if kind is Kind.SEARCH else value.strip("[]{}: ")
            self.listing = Listing(kind, title, self.cleaned_data.get("depth") or 0)

    def _clean_work_list(self) -> None:
        self.text, upload = self.cleaned_data["titles"], self.cleaned_data["file"]
        if upload and self.text.strip():
            return self.add_error("file", _("Paste a list or upload one, not both."))
        try:
            if upload:
                encoding = self.cleaned_data.get("encoding") or "utf-8-sig"
                self.text = worklists.decode(upload.read(worklists.MAX_BYTES + 1), encoding)
            lang = self.cleaned_data.get("target_lang", "")
            self.work_list = worklists.read_work_list(self.text, lang, config.wiki_api())
        except BadInput as error:
            self.list_problem = plain_words(error.args[0])
            return self.add_error("file" if upload else "titles", self.list_problem)
        if not self.work_list.entries:
            self.add_error("titles", _("The list names no article."))
        return None
