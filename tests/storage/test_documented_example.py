import doctest
import json
import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "develop" / "records.md"


def test_the_example_in_the_manual_runs_as_printed():
    text = PAGE.read_text(encoding="utf-8")
    record = json.loads(re.search(r"```json(.*?)```", text, re.DOTALL)[1])
    example = doctest.DocTestParser().get_doctest(text, {"record": record}, PAGE.name, str(PAGE), 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted and not failed
