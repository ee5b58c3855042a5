from tests.parallel import CUSTOMER, CUSTOMER_UNITS, EN_AR
from workbench.text.tagged import TaggedText


def test_the_model_is_tuned_unasked_until_that_is_switched_off(user, workspace, qtbot):
    memory, trainer = workspace.memories.open(), user.window.features.learning.trainer
    for at, (source, target) in enumerate(CUSTOMER_UNITS):
        if at == 16:
            workspace.tuning.tune(None, EN_AR)
        memory.confirm(TaggedText(source), TaggedText(target), EN_AR)
    trainer.pause.setInterval(0)
    with qtbot.waitSignal(trainer.tuned, timeout=240_000):
        user.open("Good morning.\nThe customer called before noon, and then left at night.")
    user.wait()
    assert CUSTOMER in user.targets[1]
    user.window.commands.run("corrections")
    user.wait()
    assert user.dialog.tuning.isChecked()
    user.dialog.tuning.click()
    user.wait()
    assert not user.dialog.tuning.isChecked()
    assert workspace.tuning.engine(memory, EN_AR, "starter") is None
    assert not workspace.tuning.is_due(None, EN_AR, None)
