.PHONY: test-install test-deb
PACKAGES_test-install := $(PYTEST_PACKAGES) git
PACKAGES_test += $(PACKAGES_test-install)
PACKAGES_test-deb := $(PYTEST_PACKAGES) $(PACKAGES_deb) lintian mmdebstrap

test: test-install
test-install: all
	$(PYTEST) tests/install/test_make.py

test-deb: deb
	$(PYTEST) tests/install/test_deb.py
