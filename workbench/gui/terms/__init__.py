"""The Terms pane, the form for one term, and the browser of termbases."""
