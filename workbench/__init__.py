"""An offline translation workbench that knows Arabic morphology."""
