"""The far view, which sits back from the table: home, a greeting, a victory. Its parts are shared."""
