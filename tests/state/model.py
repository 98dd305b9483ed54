"""What the queue should hold, in the simplest terms: towns have fields, and fields have values."""

from dataclasses import dataclass, field

FIELDS = ("code", "site")


@dataclass
class Batch:
    languages: tuple
    titles: list
    holds: set = field(default_factory=set)  # the titles that it has compared


@dataclass(eq=False)
class Decision:
    title: str
    lang: str
    field: str
    value: str
    old: str
    editor: str
    reason: str  # empty for an acceptance
    batch: int | None
    saved: str = ""  # "saved" or "undone"


@dataclass
class Model:
    batches: dict = field(default_factory=dict)
    seen: dict = field(default_factory=dict)  # title → the target's values as last seen; None if it is gone
    compared: dict = field(default_factory=dict)  # (title, lang) → the source's values
    found: set = field(default_factory=set)  # (title, lang, field, value, the value that it replaces)
    mapped: set = field(default_factory=set)  # (lang, field) of all that was ever found
    decisions: list = field(default_factory=list)
    marks: list = field(default_factory=list)  # (lang, field, verdict, the rejection that made it)
    never_change: tuple = ()
    references_required: bool = False

    def compare(self, batch_id, title, values):
        batch, target = self.batches[batch_id], values["es"]
        batch.holds.add(title)
        self.seen[title] = dict(target)
        for lang in batch.languages:
            self.compared[title, lang] = dict(values[lang])
            self.found = {key for key in self.found if key[:2] != (title, lang) or self._is_overtaken(key)}
            for name in FIELDS:
                if values[lang][name] not in ("", target[name]):
                    self.found.add((title, lang, name, values[lang][name], target[name]))
                    self.mapped.add((lang, name))

    def _is_overtaken(self, key):
        title, lang, name, value, old = key
        return old != self.seen[title][name] and self.compared[title, lang][name] == value

    def is_ruled_out(self, lang, name):
        verdicts = [verdict for *pair, verdict, _ in self.marks if pair == [lang, name]]
        return verdicts[-1:] == [False] or name in self.never_change

    def unsaved(self, title):
        return [made for made in self.decisions if made.title == title and not (made.reason or made.saved)]

    def can_be_saved(self, made):
        seen = self.seen[made.title]
        is_allowed = not (self.references_required or self.is_ruled_out(made.lang, made.field))
        return is_allowed and seen is not None and seen[made.field] == made.old

    def languages(self, title):
        return [batch.languages for batch in self.batches.values() if title in batch.holds]

    def eligible(self, title):
        """(lang, field, value) of all that may be offered. Of one batch's rival values, only one is."""
        if self.seen[title] is None:
            return set()
        waiting = [made for made in self.unsaved(title) if self.can_be_saved(made)]
        settled = [
            made for made in self.decisions if made.title == title and (made.reason or made.saved == "saved")
        ]
        return {
            (lang, name, value)
            for of, lang, name, value, old in self.found
            if of == title
            and any(lang in languages for languages in self.languages(title))
            and old == self.seen[title][name]
            and not self.is_ruled_out(lang, name)
            and all((made.field, made.value) != (name, value) for made in settled)
            and all(
                (made.lang, made.field, made.value, made.old) != (lang, name, value, old)
                for made in self.unsaved(title)
            )
            and all(made.field != name for made in waiting)
        }
