from benchmarks.features import FEATURES


def test_the_benchmark_of_features_names_actions_that_the_window_has(user):
    steps = {step for feature in FEATURES for step in feature.steps.split("; ")}
    actions = {step for step in steps if " " not in step} - {"", "accept"}
    assert actions - set(user.window.commands.actions) == set()
