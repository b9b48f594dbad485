"""The charstudio command."""
