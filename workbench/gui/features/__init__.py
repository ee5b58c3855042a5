"""One module for each thing that the window does. Each has an `ORDER` and an `install(window)`."""
