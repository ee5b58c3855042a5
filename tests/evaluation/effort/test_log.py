from datetime import date, datetime

from workbench.evaluation.effort.log import IDLE_SECONDS, Spent, Spot, Stopwatch, read_log

ONE, TWO = Spot(0, 0, 0, 1), Spot(0, 1, 0, 2)
DAY = date(2030, 3, 4)
NOON = datetime(2030, 3, 4, 12).timestamp()


def test_time_goes_to_the_segment_that_was_current_and_breaks_go_nowhere(tmp_path):
    now = NOON
    stopwatch = Stopwatch(tmp_path / "log", print, lambda: now)
    stopwatch.move(ONE)
    for pause in (5, 2, IDLE_SECONDS + 1, 3, -3600):
        now += pause
        stopwatch.act(1)
    now += 4
    stopwatch.move(TWO)
    now += 6
    stopwatch.act(1, confirmed=True)
    stopwatch.pause()
    now += 30
    stopwatch.act(1)
    stopwatch.close()
    assert sorted(read_log(tmp_path / "log")) == [(ONE, DAY, Spent(14, 5)), (TWO, DAY, Spent(6, 2, True))]


def test_what_was_saved_is_there_without_closing_and_later_sittings_add_to_it(tmp_path):
    stopwatches = [Stopwatch(tmp_path / "log", print, lambda: NOON) for _ in range(2)]
    for stopwatch, confirmed in zip(stopwatches, (True, False), strict=True):
        stopwatch.move(ONE)
        stopwatch.act(3, confirmed=confirmed)
        stopwatch.save().result()
    assert read_log(tmp_path / "log") == [(ONE, DAY, Spent(0, 6, True))]
    for stopwatch in stopwatches:
        stopwatch.close()


def test_a_log_that_cannot_be_written_is_told_of_once(tmp_path):
    problems = []
    stopwatch = Stopwatch(tmp_path / "missing" / "log", problems.append)
    stopwatch.move(ONE)
    for _ in range(3):
        stopwatch.act(1)
        stopwatch.save()
    stopwatch.close()
    assert len(problems) == 1
    assert "not being recorded" in str(problems[0])
