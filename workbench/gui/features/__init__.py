"""One folder for each feature of the window. `gui/assembly.py` lists them."""
