"""The embedded model: transformers in this process, with calls batched and prefixes reused."""
