"""Menus, questions, fields and pages as data, and the stack of the open ones."""
