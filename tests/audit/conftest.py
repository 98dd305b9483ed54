from tests.browser import *  # noqa: F403
from tests.review.fixtures import *  # noqa: F403
