"""The screens and dialogs around the table."""
