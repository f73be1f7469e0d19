"""A sheet as a form: its conventions and options, read from its text and written back."""
