"""The default recipe against the paper's, on the same base model and the same budget."""
