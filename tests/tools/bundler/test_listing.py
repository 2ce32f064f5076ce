"""What a board's list of files holds it to."""

import pytest

from tests.rescue.drives import listed
from tests.rescue.test_broken_install import refused


@pytest.mark.parametrize("name", ["boot.py", "safemode.py"])
def test_a_missing_file_at_the_top_of_the_drive_is_named(name):
    refused("pybadge", listed("pybadge") | {name: None}, f"{name} is missing")
