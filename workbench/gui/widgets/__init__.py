"""The controls, lists and dialogs that the features are built of."""
