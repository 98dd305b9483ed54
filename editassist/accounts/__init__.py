"""Who is editing: sign-in, languages and wiki credentials."""
