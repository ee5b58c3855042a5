"""The starter model's recipe. `python -m training.starter --help` lists its steps."""
