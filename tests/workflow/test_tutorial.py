"""docs/tutorial.md, on its real corpus. Each command must print what the page shows."""

import re
import shlex

from selpref.config.study import ROOT

PAGE = (ROOT / "docs/tutorial.md").read_text("utf-8")


def test_the_tutorial_has_its_real_output_and_figures(shell, new_folder):
    folder = new_folder("tutorial")
    blocks = "".join(re.findall(r"```console\n(.*?)```", PAGE, re.DOTALL))
    steps = re.findall(r"(?m)^\$ ((?:.*\\\n)*.*)\n((?:[^$].*\n)*)", blocks)
    assert len(steps) > 4
    for command, shown in steps:
        if not command.startswith("pip"):  # the tests' own environment has the corpus
            done = shell(command, folder)
            printed = (done.stdout + done.stderr).splitlines()
            # The page cuts a long line short with an ellipsis.
            expected = [line.removesuffix("…") for line in shown.splitlines()]
            assert len(printed) == len(expected)
            assert [
                own[: len(line)] for own, line in zip(printed, expected, strict=True)
            ] == expected
    for name in re.findall(r"--plot (\S+)", blocks):
        assert (folder / name).read_text("utf-8") == (ROOT / "docs" / name).read_text("utf-8")
    script = re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1]
    assert "grow" in shell(shlex.join(["python", "-Pc", script]), folder).stdout
