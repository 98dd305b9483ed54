from django.contrib.auth.views import LogoutView
from django.urls import path

from editassist.accounts import views

app_name = "accounts"
urlpatterns = [
    path("sign-in/", views.sign_in, name="sign-in"),
    path("sign-in/<slug:token>/", views.use_link, name="link"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
]
