"""The built-in judge's name, light enough for any screen or command to import."""

# Verdicts are reused by their judge's name: count up whenever a mark could come out otherwise.
NAME = "built-in judge 2"
