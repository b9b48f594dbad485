"""One text file per prompt, and the function that fills them."""
