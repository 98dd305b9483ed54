from django.contrib.auth.views import LogoutView
from django.urls import path

from editassist.accounts import views

app_name = "accounts"
urlpatterns = [
    path("sign-in/", views.sign_in, name="sign-in"),
    path("sign-in/<slug:token>/", views.use_link, name="link"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("settings/", views.preferences, name="settings"),
    path("settings/languages/", views.set_languages, name="languages"),
    path("settings/credential/", views.set_credential, name="credential"),
    path("settings/credential/forget/", views.forget_credential, name="forget"),
]

# allauth looks these up by name, outside any namespace. Its password and sign-up pages are left out.
oauth_urlpatterns = [
    path("login/", views.oauth_start, name="mediawiki_login"),
    path("login/callback/", views.oauth_callback, name="mediawiki_callback"),
    path("inactive/", views.sign_in, name="account_inactive"),
]
