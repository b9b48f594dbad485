"""Records, migrations and all SQL."""
