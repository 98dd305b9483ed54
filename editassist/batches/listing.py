"""Adding a work list's entries to a batch, and reading the lists that a wiki or a tool gives."""

from collections.abc import Iterable

import msgspec
from django.db import connection, transaction
from django.db.models.constants import OnConflict

from editassist import claims, config
from editassist.accounts.credentials import wiki_editor
from editassist.batches.models import Batch, Line
from editassist.storage import digest
from editassist.wikis import wikis
from pipeline.message import say
from pipeline.wiki.client import chunks
from pipeline.wiki.errors import WikiError
from pipeline.wiki.listings import (
    PAGEPILE_URL,
    PETSCAN_URL,
    Cursor,
    Kind,
    Listing,
    Step,
    tool_step,
    wiki_step,
)
from pipeline.wiki.saving import Editor
from pipeline.wiki.titles import Entry

_TOOLS = {Kind.PETSCAN: ("PETSCAN_URL", PETSCAN_URL), Kind.PAGEPILE: ("PAGEPILE_URL", PAGEPILE_URL)}


def entry_columns(entry: Entry) -> dict[str, str]:
    return {"key": digest(entry.lang, entry.title), "entry_lang": entry.lang, "entry": entry.title}


def add_entries(batch: Batch, entries: Iterable[Entry]) -> None:
    """Entries that the batch has already are skipped.

    For the longest list, bulk_create would keep SQLite's write lock from the reviewers for five seconds.
    """
    fields = [field for field in Line._meta.fields if not field.primary_key]
    blank = {field.attname: getattr(Line(batch=batch), field.attname) for field in fields}
    sql = connection.ops
    statement = (
        f"{sql.insert_statement(OnConflict.IGNORE)} {Line._meta.db_table}"
        f" ({', '.join(map(sql.quote_name, blank))}) VALUES ({', '.join(['%s'] * len(blank))})"
        f" {sql.on_conflict_suffix_sql(fields, OnConflict.IGNORE, None, None)}"
    )
    with connection.cursor() as cursor:
        cursor.executemany(statement, [tuple((blank | entry_columns(entry)).values()) for entry in entries])


def read_more(batch: Batch) -> bool:
    """Reads one more reply of the batch's listing, and says whether there was one to read."""
    unread = Batch.objects.filter(pk=batch.pk, cursor__isnull=False)
    if not batch.listing or not claims.unclaimed(unread).exists():
        return False
    with claims.claim(unread, [batch.pk]) as ours:
        for position in ours.values_list("cursor", flat=True):
            step = _step(batch, msgspec.convert(batch.listing, Listing), msgspec.convert(position, Cursor))
            with transaction.atomic():
                if ours.update(cursor=msgspec.to_builtins(step.cursor)):
                    add_entries(batch, step.entries)
                    for entries in chunks(step.entries, 500):
                        keys = [entry_columns(entry)["key"] for entry in entries]
                        batch.lines.filter(key__in=keys, listed=False).update(listed=True)
    return True


def _step(batch: Batch, listing: Listing, cursor: Cursor) -> Step:
    if listing.kind in _TOOLS:
        name, default = _TOOLS[listing.kind]
        if not (url := config.wikimedia_service(name, default)):
            raise WikiError(
                say("This installation has no address for that tool (EDITASSIST_%(name)s).", name=name)
            )
        return tool_step(wikis().transport(), url, listing, batch.target_lang)
    if listing.kind is Kind.WATCHLIST and batch.owner:
        # A connection of its own, because signing in again would disturb a save that is under way.
        editor = Editor(wikis(), batch.target_lang, wiki_editor(batch.owner, batch.target_lang).credentials)
        editor.sign_in()
        return wiki_step(editor.wiki, listing, cursor)
    return wiki_step(wikis()[batch.target_lang], listing, cursor)
