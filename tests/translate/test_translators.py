import json
import socket

import pytest

from editassist.wikis import translator
from pipeline.translate import TranslationFailed
from pipeline.translate.mint import ALLOWANCE_SECONDS, MINT_URL, REFUSALS, REST_SECONDS, Mint
from pipeline.translate.seq2seq import Seq2Seq, language_token
from pipeline.wiki.transport import Transport
from tests.standin import standin


def test_mint_is_the_default_only_for_work_on_wikipedia(monkeypatch):
    """Making a translator sends nothing."""
    assert translator() is None
    monkeypatch.delenv("EDITASSIST_WIKI_API")
    assert translator().url.startswith(MINT_URL)
    assert translator(beside_wikis=False) is None
    monkeypatch.setenv("EDITASSIST_TRANSLATOR", "none")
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


class Service:
    """A MinT whose answers take `delay` seconds on a clock of its own."""

    def __init__(self, reply, delay=0):
        self.reply, self.delay, self.now, self.asked = reply, delay, 1000, 0

    def __call__(self, path, query, body):
        self.now += self.delay
        self.asked += 1
        return self.reply

    def client(self, url):
        return Mint(Transport("EditAssist tests"), url, clock=lambda: self.now)


def translated(mint, texts, target="de"):
    done = []
    for text in texts:
        try:
            done += mint.translate([text], "en", target)
        except TranslationFailed:
            done.append(None)
    return done


@pytest.mark.parametrize(
    ("service", "requests"),
    [
        (Service((500, {}, {})), 1),
        (Service((429, {"Retry-After": "30"}, {})), 1),
        (Service((400, {}, {})), REFUSALS),
        (Service({"translation": "Wort"}, delay=ALLOWANCE_SECONDS), 2),
    ],
    ids=["fault", "busy", "refusing", "slow"],
)
def test_a_mint_in_trouble_is_left_alone_for_a_while(service, requests):
    with standin(service) as url:
        mint = service.client(url)
        assert translated(mint, "abcdefgh")[-1] is None and service.asked == requests
        service.reply, service.now = {"translation": "Wort"}, service.now + REST_SECONDS + 1
        assert translated(mint, "z") == ["Wort"]


def test_a_refused_pair_leaves_the_others_and_a_text_is_sent_once():
    service = Service((400, {}, {}))
    with standin(service) as url:
        mint = service.client(url)
        translated(mint, "abcd", "ltg")
        service.reply, service.asked = {"translation": "Wort"}, 0
        assert (translated(mint, "aaa"), service.asked) == (["Wort"] * 3, 1)


def test_a_silent_mint_is_given_up():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        mint = Mint(
            Transport("EditAssist tests", timeout=(1, 0.1)), f"http://127.0.0.1:{silent.getsockname()[1]}"
        )
        with pytest.raises(TranslationFailed, match="could not be reached"):
            mint.translate(["one"], "en", "de")
        with pytest.raises(TranslationFailed, match="not asked"):
            mint.translate(["two"], "en", "de")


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
