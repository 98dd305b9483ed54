"""A Hugging Face sequence-to-sequence model, by name or folder. Importing this loads torch."""

from collections.abc import Sequence
from typing import Any

import torch
from babel.core import get_global, parse_locale
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from pipeline.translate import TranslationFailed
from pipeline.wiki.client import chunks

MAX_TOKENS = 256
_AT_ONCE = 16


class Seq2Seq:
    """Knows how T5, NLLB, M2M-100, mBART-50, MADLAD and Marian models are told the languages."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.device = "cuda" if torch.cuda.is_available() else "cpu"
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.model = AutoModelForSeq2SeqLM.from_pretrained(name).to(self.device).eval()
        self.vocabulary: dict[str, int] = self.tokenizer.get_vocab()

    def translate(self, texts: Sequence[str], source: str, target: str) -> list[str]:
        prefix, options = self._instructions(source, target)
        wanted = sorted({text for text in texts if text.strip()}, key=lambda text: (len(text), text))
        done: dict[str, str] = {}
        for chunk in chunks(wanted, _AT_ONCE):
            done.update(zip(chunk, self._generate([prefix + text for text in chunk], options), strict=True))
        return [done.get(text, text) for text in texts]

    def _generate(self, prompts: list[str], options: dict[str, Any]) -> list[str]:
        inputs = self.tokenizer(prompts, return_tensors="pt", padding=True).to(self.device)
        length = inputs["input_ids"].shape[1]
        if length > MAX_TOKENS:
            raise TranslationFailed(f"{self.name} is given at most {MAX_TOKENS} tokens at once.")
        with torch.inference_mode():
            output = self.model.generate(**inputs, max_length=3 * length + 16, do_sample=False, **options)
        return [text.strip() for text in self.tokenizer.batch_decode(output, skip_special_tokens=True)]

    def _instructions(self, source: str, target: str) -> tuple[str, dict[str, Any]]:
        """The text to put in front of each input, and further arguments for `generate`."""
        tasks = getattr(self.model.config, "task_specific_params", None) or {}
        if task := tasks.get(f"translation_{source}_to_{target}"):
            return task["prefix"], {}
        if f"<2{target}>" in self.vocabulary:
            return f"<2{target}> ", {}
        pair = (getattr(self.tokenizer, "source_lang", None), getattr(self.tokenizer, "target_lang", None))
        if pair == (source, target):
            return "", {}
        source_token, target_token = (language_token(lang, self.vocabulary) for lang in (source, target))
        if not source_token or not target_token:
            raise TranslationFailed(f"{self.name} does not translate from {source} to {target}.")
        self.tokenizer.src_lang = source_token.strip("_")
        return "", {"forced_bos_token_id": self.vocabulary[target_token]}


def language_token(lang: str, vocabulary: dict[str, int]) -> str | None:
    """The token for a language: "__de__" in M2M-100, "de_DE" in mBART-50, "deu_Latn" in NLLB."""
    likely = get_global("likely_subtags").get(lang)
    if not likely:
        return None
    _, territory, script, *_ = parse_locale(likely)
    aliases = [code for code, meaning in get_global("language_aliases").items() if meaning == lang]
    candidates = [f"__{lang}__", f"{lang}_{territory}", f"{lang}_XX"]
    candidates += [f"{code}_{script}" for code in (lang, *aliases)]
    return next((token for token in candidates if token in vocabulary), None)
