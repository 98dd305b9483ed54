"""Invented towns on the farm, scanned by the real pipeline, and editors who use the app's own pages."""

import re
from itertools import count

from django.contrib.auth.models import User
from django.test import Client

from editassist import config
from editassist.accounts import credentials
from editassist.batches import work
from editassist.review.models import Article, Mapping
from pipeline.page import Page
from tests.batches.steps import drain

TEMPLATE = "Infobox hamlet"
PARAMETERS = {
    "es": {"code": "código postal", "site": "sitio web", "height": "altitud"},
    "en": {"code": "postal code", "site": "website", "height": "elevation"},
    "fr": {"code": "code postal", "site": "site web", "height": "altitude"},
    "pt": {"code": "código postal", "site": "site oficial", "height": "altitude"},
}
FORMS = {"code": "{}", "site": "https://{}", "height": "{} m"}
TEMPLATES = [
    Page(
        lang,
        f"Template:{TEMPLATE}",
        '<table class="infobox"><tr><th colspan="2">{{{name|}}}</th></tr>'
        + "".join(
            "{{#if:{{{NAME|}}}|<tr><th>NAME</th><td>{{{NAME}}}</td></tr>}}".replace("NAME", name)
            for name in names.values()
        )
        + "</table>",
    )
    for lang, names in PARAMETERS.items()
]
_numbers = count()


def field_of(parameter):
    return next(field for names in PARAMETERS.values() for field, name in names.items() if name == parameter)


def gist(proposal):
    """The field and the value of a suggestion, in the terms that a Town is made in."""
    change = proposal.changes[0]
    return field_of(change.parameter), re.search(r"\d+|[a-z]+\.example", change.new)[0]


def set_policy(text):
    (config.HOME / "policy.toml").write_text(text, encoding="utf-8")


class Town:
    def __init__(self, farm, title=None, es=None, prose="", **sources):
        self.farm, self.title, self.prose = farm, title or f"Aldea {next(_numbers)} del estado", prose
        self.values = {"es": es or {}, **sources}
        for lang in self.values:
            self._write(lang)

    def change(self, lang="es", **values):
        self.values[lang] = self.values[lang] | values
        self._write(lang)

    def change_prose(self, prose="Más texto."):
        self.prose = prose
        self._write("es")

    def _write(self, lang):
        values = {field: FORMS[field].format(value) for field, value in self.values[lang].items() if value}
        fields = "".join(f"| {name} = {values.get(field, '')}\n" for field, name in PARAMETERS[lang].items())
        links = "".join(f"\n[[{other}:{self.title}]]" for other in self.values if other != lang)
        text = f"{{{{{TEMPLATE}\n| name = {self.title}\n{fields}}}}}\nTexto. {self.prose}{links}"
        self.farm.act(lang, "edit", title=self.title, text=text)

    def text(self, lang="es"):
        return self.farm.page(lang, self.title).wikitext

    def article(self, lang="es"):
        return Article.objects.get(lang=lang, title=self.title)


class Person:
    def __init__(self, farm, name):
        self.user, self.client = User.objects.create_user(name), Client()
        self.client.force_login(self.user)
        credentials.store(self.user, "es", farm.bot_password(name))

    def start(self, towns, *sources, to="es", **options):
        return work.start_batch(self.user, to, sources, [town.title for town in towns], **options)

    def scan(self, towns, *sources, **options):
        batch = self.start(towns, *sources, **options)
        drain()
        return batch

    def operate(self, batch, operation):
        assert self.client.post(f"/batches/{batch.pk}/{operation}/").status_code == 302

    def rescan(self, batch):
        self.operate(batch, "rescan")
        drain()

    def page(self, town, query="all=1", lang="es"):
        """The article's review page, which is handed back so that it stays free for the other editor."""
        response = self.client.get(f"{town.article(lang).get_absolute_url()}?{query}")
        Article.objects.update(claim="", claimed_until=None)
        return response

    def cards(self, town, query="all=1", lang="es"):
        return self.page(town, query, lang).context["cards"]

    def offered(self, town, query="all=1", lang="es"):
        return sorted(gist(card.proposal) for card in self.cards(town, query, lang) if card.is_open)

    def card(self, town, field, lang="es"):
        cards = [card for card in self.cards(town, lang=lang) if gist(card.proposal)[0] == field]
        return max(cards, key=lambda card: (card.is_open, bool(card.decision)))

    def decide(self, card, query="", **fields):
        response = self.client.post(
            f"/review/suggestion/{card.suggestion.pk}/?{query}",
            {"seen": card.seen, **fields},
            headers={"HX-Request": "true"},
        )
        Article.objects.update(claim="", claimed_until=None)
        return response

    def accept(self, town, *fields, query=""):
        for field in fields:
            assert self.decide(self.card(town, field), query, action="accept").context["card"].decision

    def mark(self, field, verdict, source="en"):
        mapping = Mapping.objects.get(
            **dict(zip(("a_lang", "b_lang"), langs := sorted([source, "es"]), strict=True)),
            a_key=PARAMETERS[langs[0]][field],
            b_key=PARAMETERS[langs[1]][field],
        )
        self.client.post(f"/review/mappings/{mapping.pk}/", {"verdict": {None: ""}.get(verdict, verdict)})

    def save(self, town):
        """None if it was saved, past any warning; else what stopped it."""
        url = f"/review/article/{town.article().pk}/save/"
        response = self.client.post(url)
        if response.status_code == 200 and (warning := response.context["stopped"].to_acknowledge):
            response = self.client.post(url, {"acknowledged": warning})
        return response.context["stopped"] if response.status_code == 200 else None

    def undo_on_the_wiki(self, edit):
        return self.client.post(f"/review/edits/{edit.pk}/undo/").status_code == 302
