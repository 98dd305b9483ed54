"""What the specimen store knows of templates: their redirects, edits and retired parameters."""

import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace

from pipeline.learn.answers import checksum
from pipeline.learn.kept import MAX_AGE_SECONDS, Family, SpecimenStore, note, noted
from pipeline.learn.patience import Unavailable, asking
from pipeline.learn.specimens import Template
from pipeline.learn.store import KEEP_SECONDS
from pipeline.learn.suppliers import Supplier
from pipeline.schema import Schema


@dataclass(frozen=True, slots=True)
class _Asked:
    family: Family
    when: float


def family_of(store: SpecimenStore, template: Template) -> Family:
    """As far as it is known, with no request to a wiki."""
    if not (asked := noted(store, ("family", template), _Asked)):
        return Family(*template)
    changed = noted(store, ("changed", asked.family.template), float)
    return replace(asked.family, changed=changed or 0.0)


def learn_families(
    supplier: Supplier, store: SpecimenStore, lang: str, names: Collection[str], changed: Collection[str] = ()
) -> None:
    """What was sampled of the `changed` templates no longer counts as fresh."""

    def is_known(name: str) -> bool:
        asked = noted(store, ("family", Template(lang, name)), _Asked)
        edited = family_of(store, Template(lang, name)).changed
        return asked is not None and asked.when >= max(edited, time.time() - KEEP_SECONDS)

    for name in changed:
        note(
            store, ("changed", family_of(store, Template(lang, name)).template), time.time(), MAX_AGE_SECONDS
        )
    if unknown := [name for name in names if not is_known(name)]:
        with suppress(Unavailable), asking(store, lang):
            for name, family in supplier.families(lang, unknown).items():
                for template in {Template(lang, name), family.template}:
                    note(store, ("family", template), _Asked(family, time.time()), MAX_AGE_SECONDS)


@dataclass(frozen=True, slots=True)
class _Shown:
    edition: str  # a checksum of the schema's revisions
    names: frozenset[str]
    retired: frozenset[str] = frozenset()


def note_parameters(store: SpecimenStore, template: Template, schema: Schema) -> None:
    """A parameter that showed before an edit of the template, and no longer does, is retired."""
    if not schema.rendered:
        return
    shown = frozenset(name for name in (*schema.parameters, *schema.aliases) if schema.shows(name))
    edition = checksum(sorted(schema.revisions.items()))
    before = noted(store, ("shown", template), _Shown) or _Shown("", frozenset())
    if before.edition == edition:
        after = _Shown(edition, before.names | shown, before.retired - shown)
    else:
        after = _Shown(edition, shown, (before.retired | before.names) - shown)
    if after != before:
        note(store, ("shown", template), after, MAX_AGE_SECONDS)


def retired_parameters(store: SpecimenStore, template: Template) -> frozenset[str]:
    shown = noted(store, ("shown", template), _Shown)
    return shown.retired if shown else frozenset()
