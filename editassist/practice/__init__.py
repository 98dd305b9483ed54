"""A local MediaWiki farm, for practice and for tests."""
