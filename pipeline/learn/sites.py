"""A wiki's own namespace and month names, asked for once and taught to the readers."""

import msgspec

from pipeline.learn.store import KEEP_SECONDS, Store, key_of
from pipeline.namespaces import teach_namespaces
from pipeline.values.locales import language, teach_months
from pipeline.wiki.client import Wiki
from pipeline.wiki.errors import ApiError
from pipeline.wiki.site import Site, read_site


def learn_site(wiki: Wiki, store: Store) -> Site:
    """Empty if the wiki will not tell."""
    if site := recall_site(wiki, store):
        return site
    try:
        site = read_site(wiki)
    except ApiError:
        return Site()
    if site.namespaces:
        store.set(key_of(wiki, "", "site"), msgspec.msgpack.encode(site), KEEP_SECONDS)
        _teach(wiki.lang, site)
    return site


def recall_site(wiki: Wiki, store: Store) -> Site | None:
    """Teaches this process what any other has learned, with no request."""
    if not (packed := store.get(key_of(wiki, "", "site"))):
        return None
    site = msgspec.msgpack.decode(packed, type=Site)
    _teach(wiki.lang, site)
    return site


def _teach(lang: str, site: Site) -> None:
    teach_namespaces(lang, site.namespaces)
    locale = language(lang).locale
    # CLDR's stand-in for a name that it lacks is "M01".
    if site.months and (locale is None or locale.months["format"]["wide"][1] == "M01"):
        teach_months(lang, site.months)
