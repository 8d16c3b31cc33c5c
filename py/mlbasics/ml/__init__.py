"""The ideas of the lesson, one a file, written to be read."""
