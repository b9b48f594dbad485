"""The welcome screen, and a package for each of the five."""
