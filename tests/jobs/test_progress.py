from collections import Counter

import pytest

from selpref.jobs.progress.causes import last_line, stated_cause, without_traceback
from selpref.jobs.progress.jobs import Job, Jobs


def test_the_time_left_by_hand():
    jobs = Jobs(Counter(parse=5, merge=1), start=0)
    jobs.running = {1: Job("parse", None, 0), 2: Job("parse", None, 0)}
    assert jobs.seconds_left(30) is None
    jobs.finish(1, 40)
    jobs.finish(2, 80)
    jobs.running = {3: Job("parse", None, 40), 4: Job("parse", None, 80)}
    # At 90 s, parsing needs 60, 25 and 50 s more. The merge gets the mean of 40, 80, 50 and 10 s.
    assert jobs.seconds_left(90) == pytest.approx((60 + 25 + 50 + 45) / 2)


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (b"2027-01-02 10:00:00,123 epoch 1\n", "epoch 1", None),
        (b"start\n\r 10%\r 20%", " 20%", None),
        (b"Traceback\n  File\n\nerror: a\xff: is empty\n", "error: a�: is empty", "a�: is empty"),
        (b"", "", None),
    ],
)
def test_the_last_line_of_a_log(tmp_path, content, line, cause):
    assert last_line(tmp_path / "log") == ""
    (tmp_path / "log").write_bytes(content)
    assert (last_line(tmp_path / "log"), stated_cause(tmp_path / "log")) == (line, cause)


@pytest.mark.parametrize(
    "message",
    [
        'WorkflowError in file "a.smk", line 2:\nKeyError: 1\n  File "a.smk", line 3, in f\n',
        'Traceback (most recent call last):\n\n  File "a.py", line 3\n    x[1]\n\nKeyError: 1\n',
        "WorkflowError:\nKeyError: 1",
    ],
)
def test_a_message_loses_its_traceback(message):
    assert without_traceback(message) == "KeyError: 1"
