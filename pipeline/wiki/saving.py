"""Saving one edit as the editor. Nothing is ever sent again unless the wiki said that it was not saved."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from http.cookiejar import DefaultCookiePolicy
from urllib.parse import urljoin

from pipeline.message import Message, say
from pipeline.wiki.client import Json, Wikis
from pipeline.wiki.errors import ApiError, RetryLater, Unreachable, WikiError

MAX_SUMMARY = 500  # code points; the wiki would silently cut the rest


@dataclass(frozen=True, slots=True)
class BotPassword:
    login: str  # "User@app", as Special:BotPasswords gives it
    password: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class BearerToken:
    token: str = field(repr=False)


Credentials = BotPassword | BearerToken


@dataclass(frozen=True, slots=True)
class EditRequest:
    page_id: int
    base_revision: int
    text: str
    summary: str  # should hold an id of its own, for history.find_edit
    started: datetime  # when the base revision was read
    captcha: tuple[str, str] | None = None  # its id and the editor's answer
    acknowledged_filter: str = ""  # the abuse filter whose warning the editor has read

    def __post_init__(self) -> None:
        if len(self.summary) > MAX_SUMMARY:
            raise ValueError(f"An edit summary holds at most {MAX_SUMMARY} characters.")


class Refusal(StrEnum):
    CONFLICT = "conflict"
    DELETED = "deleted"
    PROTECTED = "protected"
    BLOCKED = "blocked"
    FILTER_WARNING = "filter_warning"
    FILTER_DISALLOWED = "filter_disallowed"
    CAPTCHA = "captcha"
    SPAM = "spam"
    WAIT = "wait"  # rate limit, lag, read-only, or no answer before the edit was sent
    SIGNED_OUT = "signed_out"  # wrong, revoked or expired credentials
    NO_RIGHT = "no_right"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Captcha:
    id: str  # empty for a kind that only the wiki's own pages can show, such as hCaptcha
    question: str = ""
    image_url: str = ""


@dataclass(frozen=True, slots=True)
class Saved:
    revision: int
    parent: int  # differs from the base where the wiki merged somebody's edit with ours
    timestamp: datetime


@dataclass(frozen=True, slots=True)
class NoChange:
    """The page already had this text."""


@dataclass(frozen=True, slots=True)
class Refused:
    """The edit is certainly not saved."""

    reason: Refusal
    code: str
    info: str  # the wiki's own words, as plain text
    retry_after: float = 0  # seconds, with Refusal.WAIT
    captcha: Captcha | None = None
    filter_id: str = ""


@dataclass(frozen=True, slots=True)
class Unclear:
    """The edit may be saved. Look for it with history.find_edit before sending it again."""

    message: Message
    retry_after: float


Outcome = Saved | NoChange | Refused | Unclear


class SignInFailed(WikiError):
    pass


_CODES = {
    Refusal.CONFLICT: ("editconflict",),
    Refusal.DELETED: ("missingtitle", "pagedeleted", "nosuchpageid", "nosuchrevid"),
    Refusal.PROTECTED: ("protectedpage", "cascadeprotected", "protectednamespace"),
    Refusal.BLOCKED: ("blocked", "autoblocked", "globalblocking", "wikimedia-globalblocking"),
    Refusal.FILTER_WARNING: ("abusefilter-warning",),
    Refusal.FILTER_DISALLOWED: ("abusefilter-",),
    Refusal.SPAM: ("spamblacklist", "spamdetected", "abusefilter-blocked-domains"),
    Refusal.WAIT: ("readonly",),
    Refusal.SIGNED_OUT: ("assertuserfailed", "assertnameduserfailed", "badtoken", "mwoauth-"),
    Refusal.NO_RIGHT: ("permissiondenied", "writeapidenied", "noedit"),
}
# The longest prefix of an error code decides.
_REASONS = sorted(((code, reason) for reason, codes in _CODES.items() for code in codes), reverse=True)
_READ_ONLY_WAIT = 60


class Editor:
    """One person on one wiki."""

    def __init__(self, wikis: Wikis, lang: str, credentials: Credentials) -> None:
        self.wiki = wikis.connect(lang)
        self.credentials = credentials
        self.name = ""
        self._token = ""

    def sign_in(self) -> str:
        """Gives the account's name. Raises SignInFailed, or another WikiError."""
        try:
            self._authenticate()
            reply = self.wiki.call("query", meta=["userinfo", "tokens"], **{"assert": "user"})["query"]
        except ApiError as error:
            if _reason(error.code) is not Refusal.SIGNED_OUT:
                raise
            raise SignInFailed(error.message) from error
        self.name, self._token = reply["userinfo"]["name"], reply["tokens"]["csrftoken"]
        return self.name

    def save(self, edit: EditRequest) -> Outcome:
        """Signs in if need be. Raises nothing that the wiki or the network can cause."""
        outcome = self._send(edit)
        if isinstance(outcome, Refused) and outcome.code in ("badtoken", "assertuserfailed"):
            self._token = ""
            outcome = self._send(edit)
        # A filter warns once in each login session, so it repeats what the editor has read already.
        if (
            isinstance(outcome, Refused)
            and outcome.reason is Refusal.FILTER_WARNING
            and outcome.filter_id == edit.acknowledged_filter != ""
        ):
            outcome = self._send(edit)
        return outcome

    def _authenticate(self) -> None:
        transport = self.wiki.transport
        transport.cookies.clear()
        if isinstance(self.credentials, BearerToken):
            transport.headers["Authorization"] = f"Bearer {self.credentials.token}"
            transport.cookies.set_policy(DefaultCookiePolicy(allowed_domains=[]))
            return
        token = self.wiki.call("query", meta="tokens", type="login")["query"]["tokens"]["logintoken"]
        login = self.wiki.call(
            "login", lgname=self.credentials.login, lgpassword=self.credentials.password, lgtoken=token
        )["login"]
        if login["result"] != "Success":
            reason = login.get("reason", login["result"])
            raise SignInFailed(say("The wiki did not accept the bot password: %(reason)s", reason=reason))

    def _send(self, edit: EditRequest) -> Outcome:
        try:
            if not self._token:
                self.sign_in()
        except WikiError as error:
            return _refused(error)
        try:
            return self._outcome(self.wiki.call("edit", **self._parameters(edit)).get("edit", {}))
        except Unreachable as error:
            return Unclear(error.message, error.seconds)
        except WikiError as error:
            return _refused(error)

    def _parameters(self, edit: EditRequest) -> Json:
        captcha_id, captcha_word = edit.captcha or (None, None)
        # No basetimestamp: with it, the wiki overwrites the same user's other edits.
        return {
            "pageid": edit.page_id,
            "baserevid": edit.base_revision,
            "starttimestamp": edit.started.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
            "text": edit.text,
            "summary": edit.summary,
            "nocreate": True,
            "notminor": True,
            "watchlist": "nochange",
            "assert": "user",
            "assertuser": self.name,
            "captchaid": captcha_id,
            "captchaword": captcha_word,
            "token": self._token,  # mwclient sends it last, so a request that is cut off saves nothing
        }

    def _outcome(self, reply: Json) -> Outcome:
        if challenge := reply.get("captcha"):
            image = urljoin(self.wiki.api_url, challenge["url"]) if "url" in challenge else ""
            captcha = Captcha(str(challenge.get("id", "")), challenge.get("question", ""), image)
            return Refused(Refusal.CAPTCHA, "captcha", captcha.question, captcha=captcha)
        if reply.get("result") == "Failure":
            return _refused(ApiError(self.wiki.host, reply))
        if reply.get("nochange"):
            return NoChange()
        if "newrevid" not in reply:
            return Unclear(say("The wiki did not say whether it saved the edit."), _READ_ONLY_WAIT)
        return Saved(reply["newrevid"], reply["oldrevid"], datetime.fromisoformat(reply["newtimestamp"]))


def _reason(code: str) -> Refusal:
    return next((reason for prefix, reason in _REASONS if code.startswith(prefix)), Refusal.OTHER)


def _refused(error: WikiError) -> Refused:
    if isinstance(error, RetryLater):
        return Refused(Refusal.WAIT, "wait", str(error), error.seconds)
    if isinstance(error, SignInFailed):
        return Refused(Refusal.SIGNED_OUT, "login", str(error))
    if not isinstance(error, ApiError):
        return Refused(Refusal.OTHER, "http", str(error))
    reason = _reason(error.code)
    if abuse_filter := error.data.get("abusefilter"):
        # A filter can have an error code of its own; its actions say what it did.
        warned = "warn" in abuse_filter.get("actions", ())
        reason = Refusal.FILTER_WARNING if warned else Refusal.FILTER_DISALLOWED
        return Refused(reason, error.code, error.info, filter_id=str(abuse_filter["id"]))
    return Refused(reason, error.code, error.info, _READ_ONLY_WAIT if reason is Refusal.WAIT else 0)
