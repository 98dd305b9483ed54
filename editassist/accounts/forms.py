import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from editassist.accounts.models import Credential, Profile
from editassist.wikis import wikis
from pipeline.wiki.errors import UnknownWiki
from pipeline.wiki.languages import is_language, wiki_code
from pipeline.wiki.saving import BearerToken, BotPassword, Credentials

MAX_LANGUAGES = 20


class LanguageField(forms.CharField):
    def clean(self, value: Any) -> str:
        return self.known(code) if (code := super().clean(value)) else ""

    @staticmethod
    def known(code: str) -> str:
        code = wiki_code(code.lower())
        if code not in wikis() or not is_language(code):
            raise forms.ValidationError(str(UnknownWiki(code)))
        return code


def source_languages(data: dict[str, Any]) -> list[str]:
    codes = map(LanguageField.known, re.findall(r"[^\s,;|،，、]+", data["source_langs"]))
    others = [code for code in dict.fromkeys(codes) if code != data.get("target_lang")]
    if not 0 < len(others) <= MAX_LANGUAGES:
        raise forms.ValidationError(
            _("Name from 1 to %(most)s wikis other than the one to improve."), params={"most": MAX_LANGUAGES}
        )
    return others


class LanguagesForm(forms.ModelForm):
    target_lang = LanguageField(
        label=_("The Wikipedia you edit"), help_text=_("Its language code, such as es."), max_length=20
    )
    source_langs = forms.CharField(
        label=_("Other languages you read"),
        help_text=_("Codes such as en, de, pt. Your queue shows only values from these languages."),
        max_length=500,
    )

    class Meta:
        model = Profile
        fields = ["target_lang", "source_langs"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.initial["source_langs"] = ", ".join(self.instance.source_langs)

    def clean_source_langs(self) -> list[str]:
        return source_languages(self.cleaned_data)


class CredentialForm(forms.Form):
    kind = forms.ChoiceField(
        label=_("Kind"),
        choices=[(kind.value, kind.label) for kind in Credential.Kind if kind != Credential.Kind.OAUTH],
    )
    lang = LanguageField(
        label=_("Wiki to try it on"), help_text=_("A language code, such as es."), max_length=20
    )
    login = forms.CharField(
        label=_("Bot password’s login name"),
        help_text=_("In the form Name@EditAssist. A token needs none."),
        required=False,
        max_length=255,
    )
    secret = forms.CharField(
        label=_("Password or token"), max_length=8000, widget=forms.PasswordInput({"autocomplete": "off"})
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("kind") == Credential.Kind.BOT_PASSWORD and "@" not in data.get("login", "@"):
            self.add_error(
                "login", _("A bot password’s name has an @ in it. Never enter your main password.")
            )
        if data.get("kind") == Credential.Kind.OWNER_TOKEN and re.search(r"[^!-~]", data.get("secret", "")):
            self.add_error("secret", _("A token has no spaces or line breaks. Copy it again."))

    def credentials(self) -> Credentials:
        data = self.cleaned_data
        if data["kind"] == Credential.Kind.BOT_PASSWORD:
            return BotPassword(data["login"], data["secret"])
        return BearerToken(data["secret"])
