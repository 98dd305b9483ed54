from tests.review.fixtures import *  # noqa: F403
