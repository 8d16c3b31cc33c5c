"""Checking the functions that pupils write, and putting them together as a project."""
