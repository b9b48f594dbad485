"""The checks by name, light enough for any screen or command to import."""

CHECKS: dict[str, str] = {
    "assistant": "Assistant talk",
    "gives-in": "Lead gives in",
    "anachronism": "Anachronism",
    "placeholder": "Placeholder",
    "lead": "Lead missing",
    "thinking": "Someone else thinks",
    "cut-off": "Cut off",
    "repetition": "Repetition",
    "duplicate": "Near-duplicate",
    "date": "Unsupported date",
    "name": "Unsupported name",
    "short": "Too short",
    "long": "Too long",
    "background": "No background",
}
"""Each check's id and title, the gravest first."""
