"""Views check their input and call one domain function."""
