"""One interface to a language model, remote or local."""
