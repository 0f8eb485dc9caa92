"""A pytest plugin for CI, whose machine lacks nothing: a test that skips itself has failed."""

import pytest


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    report = (yield).get_result()
    if report.skipped:
        report.outcome, report.longrepr = "failed", str(report.longrepr)
