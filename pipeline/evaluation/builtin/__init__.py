"""The judge that needs no endpoint: three small models, and no chat."""
