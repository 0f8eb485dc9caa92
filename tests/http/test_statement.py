"""mineral statement."""

import subprocess

import pytest
from harness import ROOT, TESTED, environment, mineral


@pytest.mark.parametrize("locale, language", [("C", "en"), ("fr_FR", "en"), ("ko_KR.UTF-8", "ko")])
def test_it_follows_the_locale(locale, language):
    run = mineral("statement", env={"LANG": locale})
    assert (run.returncode, run.stderr) == (0, b"")
    assert run.stdout == (ROOT / f"server/web/problem/{language}.html").read_bytes()


def test_a_full_disk_is_an_error():
    with open("/dev/full", "w") as disk:
        run = subprocess.run([TESTED, "statement"], stdout=disk, stderr=subprocess.PIPE,
                             env=environment())
    assert run.returncode == 1 and b"No space left" in run.stderr
