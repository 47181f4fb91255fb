"""The one card table, which shows a view and turns clicks into moves."""
