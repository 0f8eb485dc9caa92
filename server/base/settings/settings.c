#include "base/settings/settings.h"

#include <string.h>

#define FIELD(name) offsetof(struct settings, name), sizeof((struct settings *)0)->name
#define PUZZLE_FLAGS (SERVE_FLAGS | SOLVE_FLAGS | GENERATE_FLAGS)
#define SOLVING (SOLVE_FLAGS | SOLVE_QUERY)
#define GENERATING (GENERATE_FLAGS | GENERATE_QUERY)
#define TESTING (CHECK_FLAGS | SUITE_FLAGS)

// clang-format off
#define COUNT(low, high) {VALUE_COUNT, low, high, NULL}
#define BYTES            {VALUE_BYTES, 1, INT64_C(1) << 40, NULL}
#define SECONDS(low_ms)  {VALUE_SECONDS, low_ms, 86400000, NULL}
#define CHOICE(choices)  {VALUE_CHOICE, 0, 0, choices}
#define PLAIN(kind)      {kind, 0, 0, NULL}

static const struct setting TABLE[] = {
    {"host", FIELD(server.host), SERVE_FLAGS, "127.0.0.1", PLAIN(VALUE_HOST), MSG_HELP_HOST},
    {"port", FIELD(server.port), SERVE_FLAGS, "8080", COUNT(0, 65535), MSG_HELP_PORT},
    {"cors-origin", FIELD(server.cors_origin), SERVE_FLAGS, "*", PLAIN(VALUE_ORIGIN),
     MSG_HELP_CORS_ORIGIN},
    {"log", FIELD(server.log), SERVE_FLAGS, "all", CHOICE(LOG_CHOICES), MSG_HELP_LOG},
    {"runtimes", FIELD(server.runtimes), SERVE_FLAGS, "none", PLAIN(VALUE_FOLDER),
     MSG_HELP_RUNTIMES},

    {"settle", FIELD(simulate.settle), SOLVING, "false", PLAIN(VALUE_SWITCH), MSG_HELP_SETTLE},
    {"format", FIELD(simulate.format), SOLVING, "text", CHOICE(FORMAT_CHOICES), MSG_HELP_FORMAT},
    {"detail", FIELD(simulate.detail), SOLVING, "shapes", CHOICE(DETAIL_CHOICES), MSG_HELP_DETAIL},
    {"echo", FIELD(simulate.echo), SOLVING, "false", PLAIN(VALUE_SWITCH), MSG_HELP_ECHO},

    {"seed", FIELD(generate.seed), GENERATING, NULL, COUNT(0, UINT32_MAX), MSG_HELP_SEED},
    {"rows", FIELD(generate.rows), GENERATING, "12", COUNT(1, INT32_MAX), MSG_HELP_ROWS},
    {"cols", FIELD(generate.cols), GENERATING, "12", COUNT(1, INT32_MAX), MSG_HELP_COLS},
    {"throws", FIELD(generate.throws), GENERATING, "20", COUNT(0, INT32_MAX), MSG_HELP_THROWS},
    {"judge", FIELD(generate.judge), GENERATING, "2933", CHOICE("2933|18500|none"), MSG_HELP_JUDGE},
    {"format", FIELD(generate.format), GENERATE_FLAGS, "text", CHOICE(FORMAT_CHOICES),
     MSG_HELP_FORMAT},
    {"format", FIELD(generate.format), GENERATE_QUERY, "json", CHOICE(FORMAT_CHOICES), MSG_NONE},

    {"judge", FIELD(suite.judge), TESTING | VALIDATE_FLAGS, "2933", CHOICE(JUDGE_CHOICES),
     MSG_HELP_SUITE_JUDGE},
    {"seed", FIELD(suite.seed), TESTING, "1", COUNT(0, UINT32_MAX), MSG_HELP_SUITE_SEED},
    {"cases", FIELD(suite.cases), TESTING, NULL, COUNT(1, 1000000), MSG_HELP_CASES},
    {"jobs", FIELD(check.jobs), CHECK_FLAGS, NULL, COUNT(1, 256), MSG_HELP_JOBS},
    {"cpu-limit", FIELD(check.cpu_limit), CHECK_FLAGS, NULL, SECONDS(1), MSG_HELP_CPU_LIMIT},
    {"memory-limit", FIELD(check.memory_limit), CHECK_FLAGS, NULL,
     {VALUE_BYTES, 1 << 20, INT64_C(1) << 40, NULL}, MSG_HELP_MEMORY_LIMIT},
    {"format", FIELD(check.format), CHECK_FLAGS, "text", CHOICE(FORMAT_CHOICES),
     MSG_HELP_REPORT_FORMAT},
    {"save", FIELD(check.save), CHECK_FLAGS, "mineral-cases", PLAIN(VALUE_FOLDER), MSG_HELP_SAVE},
    {"page", FIELD(check.page), CHECK_FLAGS, "http://127.0.0.1:8080/", PLAIN(VALUE_URL),
     MSG_HELP_PAGE},

    {"max-side", FIELD(limits.max_side), PUZZLE_FLAGS, "4096", COUNT(1, MINERAL_SIDE_LIMIT),
     MSG_HELP_MAX_SIDE},
    {"max-throws", FIELD(limits.max_throws), PUZZLE_FLAGS, "100000", COUNT(0, 100000000),
     MSG_HELP_MAX_THROWS},
    {"max-body", FIELD(limits.max_body), SERVE_FLAGS | SOLVE_FLAGS, "32MiB", BYTES,
     MSG_HELP_MAX_BODY},
    {"max-reply", FIELD(limits.max_reply), PUZZLE_FLAGS, "64MiB", BYTES, MSG_HELP_MAX_REPLY},
    {"max-memory", FIELD(limits.max_memory), SERVE_FLAGS, "512MiB", BYTES, MSG_HELP_MAX_MEMORY},
    {"time-limit", FIELD(limits.time_limit), SERVE_FLAGS, "10", SECONDS(1), MSG_HELP_TIME_LIMIT},

    {"max-connections", FIELD(server.max_connections), SERVE_FLAGS, "1024", COUNT(1, 1000000),
     MSG_HELP_MAX_CONNECTIONS},
    {"request-timeout", FIELD(server.request_timeout), SERVE_FLAGS, "30", SECONDS(1),
     MSG_HELP_REQUEST_TIMEOUT},
    {"idle-timeout", FIELD(server.idle_timeout), SERVE_FLAGS, "75", SECONDS(1),
     MSG_HELP_IDLE_TIMEOUT},
    {"drain-delay", FIELD(server.drain_delay), SERVE_FLAGS, "0", SECONDS(0), MSG_HELP_DRAIN_DELAY},
    {"drain-timeout", FIELD(server.drain_timeout), SERVE_FLAGS, "15", SECONDS(0),
     MSG_HELP_DRAIN_TIMEOUT},
};
// clang-format on

enum { SETTING_COUNT = sizeof TABLE / sizeof *TABLE };
_Static_assert(SETTING_COUNT <= 64, "setting_bit needs a bit for each setting");

const struct setting *setting_next(enum scope scope, const struct setting *previous) {
    for (const struct setting *row = previous ? previous + 1 : TABLE; row < TABLE + SETTING_COUNT;
         row++)
        if (row->scopes & scope) return row;
    return NULL;
}

const struct setting *setting_named(enum scope scope, text name) {
    const struct setting *setting = setting_next(scope, NULL);
    while (setting && !text_equals(name, setting->name)) setting = setting_next(scope, setting);
    return setting;
}

uint64_t setting_bit(const struct setting *setting) {
    return UINT64_C(1) << (setting - TABLE);
}

/* A number's field is a bool, an int or enum, or an int64_t. */
static void store(struct settings *settings, const struct setting *setting, union value value) {
    void *field = (char *)settings + setting->offset;
    if (setting->type.kind >= VALUE_HOST)
        *(const char **)field = value.string;
    else if (setting->size == sizeof(bool))
        *(bool *)field = value.number;
    else if (setting->size == sizeof(int))
        *(int *)field = (int)value.number;
    else
        *(int64_t *)field = value.number;
}

void settings_preset(struct settings *settings, enum scope scope) {
    memset(settings, 0, sizeof *settings);
    for (const struct setting *setting = NULL; (setting = setting_next(scope, setting));) {
        union value value = {UNSET};
        if (setting->preset) value_parse(setting->type, text_of(setting->preset), &value);
        store(settings, setting, value);
    }
}

bool settings_assign(struct settings *settings, const struct setting *setting, text given,
                     const char *label, struct problem *problem) {
    union value value;
    if (!value_parse(setting->type, given, &value))
        return problem_set(problem, INVALID_QUERY, value_refusal(setting->type, label, given));
    store(settings, setting, value);
    return true;
}
