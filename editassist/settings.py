"""Django's settings. Every environment variable is listed in docs/configuration.md."""

from pathlib import Path
from urllib.parse import urlsplit

import dj_database_url
from csp.constants import NONE, SELF
from django.conf.locale import LANG_INFO
from django.core.exceptions import ImproperlyConfigured

from editassist.accounts.keys import stored_secret_key
from editassist.config import HOME, number, practice, text

PACKAGE = Path(__file__).parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
HOME.mkdir(mode=0o700, parents=True, exist_ok=True)

# A public address is what makes an installation hosted.
PUBLIC_URL = text("PUBLIC_URL").rstrip("/")
HOSTED = bool(PUBLIC_URL)
OAUTH_CLIENT_ID = text("OAUTH_CLIENT_ID")
OAUTH_CLIENT_SECRET = text("OAUTH_CLIENT_SECRET")
OAUTH_REST_API = text("OAUTH_REST_API", "https://meta.wikimedia.org/w/rest.php").rstrip("/")
OPERATORS = [name.strip() for name in text("OPERATORS").split("|") if name.strip()]
EDITS_PER_MINUTE = number("EDITS_PER_MINUTE", 4, least=1)
EDITS_PER_DAY = number("EDITS_PER_DAY", 100)

DEBUG = False
SECRET_KEY = text("SECRET_KEY") or stored_secret_key(HOME / "secret-key")
SECRET_KEY_FALLBACKS = text("OLD_SECRET_KEYS").split()
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]

if HOSTED:
    _address = urlsplit(PUBLIC_URL)
    if _address.scheme != "https" or not _address.hostname or _address.path:
        raise ImproperlyConfigured("EDITASSIST_PUBLIC_URL must be like https://editassist.example.org")
    if not (OAUTH_CLIENT_ID and OAUTH_CLIENT_SECRET):
        raise ImproperlyConfigured(
            "A hosted installation needs EDITASSIST_OAUTH_CLIENT_ID and EDITASSIST_OAUTH_CLIENT_SECRET."
        )
    ALLOWED_HOSTS = [_address.hostname]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "editassist.workers",
    "editassist.accounts",
    "editassist.learning",
    "editassist.batches",
    "editassist.review",
    "editassist.scanning",
    "editassist.outcomes",
    "editassist.reports",
    "editassist.audit",
    "editassist.api",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.mediawiki",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "editassist.accounts.middleware.SignInRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
]
ROOT_URLCONF = "editassist.urls"
WSGI_APPLICATION = "editassist.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

if _database_url := text("DATABASE_URL"):
    DATABASES = {"default": dict(dj_database_url.parse(_database_url, conn_health_checks=True))}
else:
    DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": HOME / "editassist.sqlite3"}}
DATABASES["default"]["CONN_MAX_AGE"] = 60
if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    # The web server and the worker both write. A deferred transaction would fail where this one waits.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA cache_size=-32000",
    }
elif DATABASES["default"]["ENGINE"] == "django.db.backends.mysql":
    import pymysql

    pymysql.install_as_MySQLdb()  # Django's usual driver needs a compiler
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "editassist_cache",
        "TIMEOUT": 7 * 24 * 3600,
        "OPTIONS": {"MAX_ENTRIES": 200_000},
    }
}

DATA_UPLOAD_MAX_MEMORY_SIZE = 12_000_000  # a pasted work list

AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
LOGIN_URL = "accounts:sign-in"
LOGIN_REDIRECT_URL = "review:queue"
LOGOUT_REDIRECT_URL = LOGIN_URL
SESSION_COOKIE_AGE = 30 * 24 * 3600
# Cookies ignore ports, so the practice app would otherwise sign its editor out of the real one.
SESSION_COOKIE_NAME = "practice_sessionid" if practice() else "sessionid"
ACCOUNT_EMAIL_VERIFICATION = "none"
SOCIALACCOUNT_ONLY = True
SOCIALACCOUNT_ADAPTER = "editassist.accounts.oauth.Adapter"
SOCIALACCOUNT_PROVIDERS = {
    "mediawiki": {
        "REST_API": OAUTH_REST_API,
        "USER_AGENT": None,  # leaves the adapter's own, which names the operator
        "OAUTH_PKCE_ENABLED": True,
        "APP": {"client_id": OAUTH_CLIENT_ID, "secret": OAUTH_CLIENT_SECRET},
    }
}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "object-src": [NONE],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
        "form-action": [SELF],
    }
}

LANGUAGE_CODE = "en"
LOCALE_PATHS = [PACKAGE / "locale"]
# Offering a language with no catalogue would lay English out from right to left for some readers.
_translated = {path.parents[1].name.lower().replace("_", "-") for path in PACKAGE.glob("locale/*/*/*.mo")}
LANGUAGES = [(code, info["name"]) for code, info in LANG_INFO.items() if code in {"en", *_translated}]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True  # so that no installation needs a collectstatic step

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django.request": {"level": "ERROR"}, "waitress.queue": {"level": "ERROR"}},
}
