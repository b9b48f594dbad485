"""The studio's colours, chosen to stay apart in a 256-colour terminal too."""

from textual.theme import Theme

THEME = Theme(
    name="studio",
    primary="#87afd7",
    secondary="#af87d7",
    accent="#ffaf5f",
    success="#87d787",
    warning="#ffd75f",
    error="#ff8787",
    foreground="#dadada",
    background="#121212",
    surface="#1c1c1c",
    panel="#262626",
    variables={
        "border": "#87afd7",
        "border-blurred": "#444444",
        "block-cursor-background": "#005f87",
        "block-cursor-foreground": "#ffffff",
        "block-cursor-text-style": "none",
        "block-cursor-blurred-background": "#303030",
        "footer-background": "#262626",
        "footer-key-foreground": "#ffaf5f",
        "input-selection-background": "#005f87",
        "text-muted": "#949494",
        "scrollbar": "#4e4e4e",
        "scrollbar-background": "#121212",
    },
)
