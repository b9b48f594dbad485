"""Showing other people's text as the text it is."""

# Control characters become their visible symbols, so that no escape code reaches the terminal.
_VISIBLE = {code: 0x2400 + code for code in range(0x20) if chr(code) != "\n"}
_VISIBLE |= dict.fromkeys(range(0x7F, 0xA0), 0xFFFD) | {ord("\t"): ord(" ")}


def plain(text: str) -> str:
    """`text` made safe to print. Its length is unchanged, so offsets into it still hold."""
    return text if text.isprintable() else text.translate(_VISIBLE)


def one_line(text: str) -> str:
    is_tidy = text.isprintable() and "  " not in text  # Only the plain space is printable.
    return text.strip() if is_tidy else plain(" ".join(text.split()))


JOB_GLYPHS = {"running": "▶", "done": "✓", "stopped": "■", "failed": "✗", "dead": "✗"}
