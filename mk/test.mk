# make test: every tests/**/*_test.c, in one Criterion program.
# make test ONLY='coverage/*' runs some of them.

TEST_SOURCES := $(call files,tests,*_test.c) $(call files,tests/support,*.c)
# What reads the command line's values is tested directly, as well as through the program.
TESTED_CLI_OBJECTS := $(call objects,$(addprefix cli/,console.c progress.c quantity.c))
GENERATOR_SOURCES := $(call files,testdata,*.c)
GENERATOR_OBJECTS := $(call objects,$(filter-out testdata/main.c,$(GENERATOR_SOURCES)))
SANITIZE := -O1 -g -fno-omit-frame-pointer -fno-sanitize-recover=all

.PHONY: test test-sanitized

# Criterion's macros do not pass the strictest warnings.
$(call objects,$(TEST_SOURCES)): WARNINGS := -Wall -Wextra -Wshadow

$(BUILD)/mqcap-tests: LDLIBS += -lcriterion
$(BUILD)/mqcap-tests: $(call objects,$(TEST_SOURCES)) $(TESTED_CLI_OBJECTS) $(GENERATOR_OBJECTS) \
		$(LIBRARY)
	$(LINK)

$(BUILD)/mqcap-site: $(call objects,$(GENERATOR_SOURCES)) $(LIBRARY)
	$(LINK)

# The program, with a stand-in for z/OS's data sets.
$(BUILD)/mqcap-stand-in: $(call objects,$(CLI_SOURCES) tests/stand_in/data_sets.c) $(LIBRARY)
	$(LINK)

test: $(BUILD)/mqcap-tests $(BUILD)/mqcap $(BUILD)/mqcap-site $(BUILD)/mqcap-stand-in
	@test -d ../shared || echo "../shared is absent: the tests on its real data are skipped"
	$(call say,TEST,$<) MQCAP_BUILD=$(abspath $(BUILD)) $< $(if $(ONLY),--filter '$(ONLY)')

test-sanitized:
	$(MAKE) test BUILD=$(BUILD)/sanitized \
		CFLAGS='$(SANITIZE) -fsanitize=address,undefined,float-cast-overflow'
