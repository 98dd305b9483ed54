import json

import pytest

from editassist.wikis import translator
from pipeline.translate import TranslationFailed
from pipeline.translate.seq2seq import Seq2Seq, language_token
from tests.standin import standin


def test_none_is_configured_by_default():
    assert translator() is None


@pytest.fixture
def mint(monkeypatch):
    def answer(path, query, body):
        asked = json.loads(body)
        if (path, asked["format"], asked["target_language"]) != ("/api/translate", "text", "no"):
            return 400, {}, {"description": "No translator found for the language pair"}
        return {"translation": asked["content"].upper(), "sourcelanguage": "en", "targetlanguage": "no"}

    with standin(answer) as url:
        monkeypatch.setenv("EDITASSIST_TRANSLATOR", "mint")
        monkeypatch.setenv("EDITASSIST_MINT_URL", url)
        yield translator()


def test_mint_translates_each_text(mint):
    assert mint.translate(["one", "", "two", "one"], "simple", "no") == ["ONE", "", "TWO", "ONE"]


def test_mint_says_when_it_lacks_a_pair(mint):
    with pytest.raises(TranslationFailed, match="from en to ltg"):
        mint.translate(["one"], "en", "ltg")


@pytest.fixture(scope="module")
def t5():
    return Seq2Seq("google-t5/t5-small")


@pytest.mark.parametrize(("lang", "word"), [("de", "Haus"), ("fr", "maison")])
def test_a_model_translates(t5, lang, word):
    house, nothing = t5.translate(["The house is small.", ""], "en", lang)
    assert word in house
    assert nothing == ""


def test_a_model_refuses_a_pair_that_it_was_not_trained_on(t5):
    with pytest.raises(TranslationFailed):
        t5.translate(["Das Haus"], "de", "hi")


@pytest.mark.parametrize(
    ("lang", "token"),
    [("de", "deu_Latn"), ("zh", "zho_Hans"), ("ar", "arb_Arab"), ("hi", "hi_IN"), ("fr", "__fr__")],
)
def test_language_tokens_of_multilingual_models(lang, token):
    assert language_token(lang, {token: 1, "eng_Latn": 2}) == token
