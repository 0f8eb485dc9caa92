# mineral check. test-check is part of `make test`; test-languages adds Java and Node.
.PHONY: test-check test-languages
PACKAGES_test-check := $(PYTEST_PACKAGES) g++
PACKAGES_test += $(PACKAGES_test-check)
PACKAGES_test-languages = $(PYTEST_PACKAGES) $(if $(shell command -v node),,nodejs) \
	$(if $(shell command -v javac),,default-jdk-headless)
C_FILES += $(wildcard tests/check/programs/*.c tests/check/programs/*.cpp)
WEB_FILES += $(wildcard tests/check/programs/*.js)

test: test-check
test-check: all
	+$(call variant,asan,$(SANITIZE)) $(BUILD)/asan/mineral
	TESTED=$(BUILD)/asan/mineral $(PYTEST) tests/check --ignore-glob '*languages.py'

test-languages: all
	$(PYTEST) tests/check/*languages.py
