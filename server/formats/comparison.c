#include "formats/comparison.h"

#include <jansson.h>

#include "base/arena.h"
#include "formats/output.h"

enum { MOST_LISTED = 1000 }; /* cells in `missing`, and in `extra` */

static const char *const VERDICTS[] = {
    [OUTPUT_ACCEPTED] = "accepted",
    [OUTPUT_PRESENTATION_ERROR] = "presentation_error",
    [OUTPUT_WRONG_ANSWER] = "wrong_answer",
};

static const char *const SYMPTOMS[] = {
    [MINERAL_SYMPTOM_WRONG_HIT] = "wrong_hit",
    [MINERAL_SYMPTOM_DID_NOT_FALL] = "did_not_fall",
    [MINERAL_SYMPTOM_STOPPED_EARLY] = "stopped_early",
    [MINERAL_SYMPTOM_FELL_TOO_FAR] = "fell_too_far",
    [MINERAL_SYMPTOM_SHAPE_CHANGED] = "shape_changed",
    [MINERAL_SYMPTOM_RESTING_FELL] = "resting_fell",
};

enum message_id mistake_detail(mineral_mistake mistake) {
    static const enum message_id DETAILS[] = {
#define MISTAKE(id, english, korean) [MINERAL_MISTAKE_##id] = MSG_MISTAKE_##id,
#include "base/messages/mistakes.def"
    };
    return DETAILS[mistake];
}

struct quoting {
    const char *words;
    char json[2 * sizeof(sentence) + 2]; /* no byte of a sentence takes more than 2 */
};

static void quote(void *context) {
    struct quoting *quoting = context;
    json_dumpb(json_string(quoting->words), quoting->json, sizeof quoting->json - 1,
               JSON_ENCODE_ANY);
}

/* A sentence may quote the client, so jansson escapes it. */
static void put_detail(struct job *job, const char *words) {
    struct quoting quoting = {.words = words};
    if (!arena_run(&job->account, quote, &quoting)) job_out_of_memory(job);
    put(job, ",\"detail\":");
    put(job, quoting.json);
}

static void put_name(struct job *job, const char *before, const char *name) {
    put(job, before);
    put(job, "\"");
    put(job, name);
    put(job, "\"");
}

/* The cells that hold `wrong` in the output, and should not. */
static void put_cells(struct job *job, const struct comparison *comparison, const char *before,
                      char wrong) {
    int area = comparison->differences ? comparison->rows * comparison->cols : 0;
    put(job, before);
    for (int cell = 0, listed = 0; cell < area && listed < MOST_LISTED; cell++) {
        if (comparison->actual[cell] == comparison->expected[cell] ||
            comparison->actual[cell] != wrong)
            continue;
        put_number(job, listed++ ? ",{\"row\":" : "{\"row\":", cell / comparison->cols);
        put_number(job, ",\"col\":", cell % comparison->cols);
        put(job, "}");
    }
    put(job, "]");
}

static void put_diagnosis(struct job *job, const mineral_diagnosis *diagnosis) {
    if (diagnosis->symptom) put_name(job, ",\"symptom\":", SYMPTOMS[diagnosis->symptom]);
    put(job, ",\"mistakes\":[");
    for (int i = 0; i < diagnosis->match_count; i++) {
        mineral_mistake mistake = diagnosis->matches[i].mistake;
        put_name(job, i ? ",{\"name\":" : "{\"name\":", mineral_mistake_name(mistake));
        put_number(job, ",\"throw\":", diagnosis->matches[i].first_throw);
        put_detail(job, message_in(job->language, message_of(mistake_detail(mistake))).text);
        put(job, "}");
    }
    put(job, "]");
}

void write_comparison(struct job *job, const struct comparison *comparison) {
    put_name(job, "{\"verdict\":", VERDICTS[comparison->verdict]);
    put(job, ",\"grid\":");
    fill_grid(put_grid_as_json(job, comparison->rows, comparison->cols), comparison->expected,
              comparison->rows, comparison->cols);
    put_number(job, ",\"differences\":", comparison->differences);
    put_cells(job, comparison, ",\"missing\":[", '.');
    put_cells(job, comparison, ",\"extra\":[", 'x');
    if (comparison->wrong_throw) put_number(job, ",\"throw\":", comparison->wrong_throw);
    if (!comparison->past_the_judges) put_diagnosis(job, &comparison->diagnosis);
    if (comparison->line) put(job, phrase_of(",\"line\":%zu", comparison->line).text);
    put_detail(job, comparison->detail.text);
    put(job, "}");
}

void comparison_free(struct job *job, struct comparison *comparison) {
    job_free(job, comparison->expected);
    job_free(job, comparison->actual);
    *comparison = (struct comparison){0};
}
