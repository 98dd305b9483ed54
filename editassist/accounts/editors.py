from typing import cast

from django.contrib.auth.models import User
from django.http import HttpRequest

from editassist.accounts.models import Profile


def editor_of(request: HttpRequest) -> User:
    """The signed-in editor. The middleware has turned away everyone else."""
    return cast(User, request.user)


def profile_of(editor: User) -> Profile:
    """The editor's profile, or an empty, unsaved one if they have named no languages yet."""
    return Profile.objects.filter(user=editor).first() or Profile(user=editor)
