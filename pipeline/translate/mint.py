"""Wikimedia's translation service, MinT."""

from collections.abc import Sequence

import requests

from pipeline.translate import TranslationFailed
from pipeline.wiki.errors import WikiError
from pipeline.wiki.transport import Transport

MINT_URL = "https://translate.wmcloud.org"
MAX_CHARACTERS = 10_000  # the service's own limit
_CODES = {"simple": "en"}  # otherwise MinT goes by Wikipedia's codes, such as "no"


class Mint:
    def __init__(self, transport: Transport, url: str = MINT_URL) -> None:
        self.transport = transport
        self.url = url.rstrip("/") + "/api/translate"

    def translate(self, texts: Sequence[str], source: str, target: str) -> list[str]:
        source, target = _CODES.get(source, source), _CODES.get(target, target)
        if source == target:
            return list(texts)
        done = {text: self._translate(text, source, target) for text in set(texts) if text.strip()}
        return [done.get(text, text) for text in texts]

    def _translate(self, text: str, source: str, target: str) -> str:
        if len(text) > MAX_CHARACTERS:
            raise TranslationFailed(f"MinT translates at most {MAX_CHARACTERS:,} characters at once.")
        body = {"format": "text", "content": text, "source_language": source, "target_language": target}
        try:
            return self.transport.post(self.url, json=body).json()["translation"].strip()
        except (WikiError, requests.JSONDecodeError, KeyError, TypeError, AttributeError) as error:
            raise TranslationFailed(f"MinT gave no translation from {source} to {target}: {error}") from error
