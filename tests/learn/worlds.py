"""Invented towns on wikis whose parameters' names and labels mean nothing, so that only articles can teach."""

import random
from dataclasses import dataclass, replace
from itertools import count

from pipeline.learn.specimens import own_box
from pipeline.page import Page

TARGET, SOURCE, THIRD = "nl", "sv", "en"
NAMES = {
    TARGET: {
        "link": "wub",
        "file": "qirax",
        "code": "zolt",
        "date": "hepny",
        "figure": "ukka",
        "other file": "fyr",
    },
    SOURCE: {"figure": "zu", "other file": "zv", "date": "zw", "code": "zx", "file": "zy", "link": "zz"},
    THIRD: {"code": "ka", "link": "kb", "date": "kc", "file": "kd", "other file": "ke", "figure": "kf"},
}
MONTHS = {TARGET: ("maart", "mei"), SOURCE: ("mars", "maj"), THIRD: ("March", "May")}
_worlds = count(1)


def word(*seed):
    chance = random.Random(str(seed))
    return "".join(chance.choice("bdgklmnprst") + chance.choice("aeiou") for _ in range(4)).title()


@dataclass(frozen=True)
class World:
    """Its titles and templates are its own, since all tests share one farm."""

    number: int

    @classmethod
    def new(cls):
        return cls(next(_worlds))

    def template(self, lang):
        return f"Infobox {word(self.number, lang)}"

    def title(self, lang, town):
        return word(self.number, lang, town)

    def river(self, lang, town):
        return word(self.number, lang, "river", town % 10)

    def item(self, town):
        return f"Q{self.number}{town:04}"

    def values(self, lang, town):
        return {
            "link": f"[[{self.river(lang, town)}]]",
            "file": f"{word(town, 'flag')}.svg",
            "other file": f"{word(town, 'map')}.svg",
            "code": f"{word(town)[:2].upper()}-{100 + 7 * town}",
            "date": f"{13 + town % 15} {MONTHS[lang][town % 2]} {1700 + town}",
            "figure": str(random.Random(town).randrange(10_000, 900_000)),
        }

    def town(self, lang, town, languages=(TARGET, SOURCE), blank=(), template=None, names=None):
        values = self.values(lang, town)
        fields = "".join(
            f"| {name} = {'' if kind in blank else values[kind]}\n"
            for kind, name in (names or NAMES[lang]).items()
        )
        links = {other: self.title(other, town) for other in languages if other != lang}
        text = "{{" + f"{template or self.template(lang)}\n{fields}" + "}}\nText.\n\n== More ==\nText."
        return Page(lang, self.title(lang, town), text, langlinks=links)

    def towns(self, numbers, languages=(TARGET, SOURCE), items=False):
        return [
            replace(self.town(lang, town, languages), item=self.item(town) if items else None)
            for town in numbers
            for lang in languages
        ]

    def template_page(self, lang, names=None):
        def row(kind, name):
            value = "{{{" + name + "|}}}"
            shown = f"[[File:{value}|80px]]" if "file" in kind else value
            return f"{{{{#if:{value}|<tr><th>{word(lang, kind)}</th><td>{shown}</td></tr>}}}}"

        rows = "".join(row(*field) for field in (names or NAMES[lang]).items())
        return Page(lang, f"Template:{self.template(lang)}", f'<table class="infobox">{rows}</table>')

    def furniture(self, languages=(TARGET, SOURCE), items=False):
        """The templates, and the articles that towns link to."""
        rivers = [
            Page(
                lang,
                self.river(lang, town),
                "A river.",
                langlinks={other: self.river(other, town) for other in languages if other != lang},
                item=self.item(9000 + town) if items else None,
            )
            for lang in languages
            for town in range(10)
        ]
        return [*map(self.template_page, languages), *rivers]

    def subject(self, town, **target):
        pages = self.town(TARGET, town, **target), self.town(SOURCE, town)
        return [(page, own_box(page)) for page in pages]
