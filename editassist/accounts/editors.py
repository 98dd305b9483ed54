from typing import cast

from django.contrib.auth.models import User
from django.http import HttpRequest

from editassist.accounts.models import Profile


def editor_of(request: HttpRequest) -> User:
    """The middleware lets only signed-in users reach a view."""
    return cast(User, request.user)


def profile_of(editor: User) -> Profile:
    """An empty, unsaved one for an editor who has named no languages yet."""
    return Profile.objects.filter(user=editor).first() or Profile(user=editor)
