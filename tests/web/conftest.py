import shutil

import pytest

from tests.support.chromium import ARGUMENTS


@pytest.fixture
def launch():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if program is None:
        pytest.skip("Chromium is not installed")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield lambda *more, **options: playwright.chromium.launch(
            executable_path=program, args=[*ARGUMENTS, *more], **options
        )
