/* Judging a program: which input to try next, and what the runs prove.
 *
 * It reaches the program through one callback, and chooses by the runs' outcomes alone. So the same
 * runs always give the same finding, and an investigation that is given the record of an earlier
 * one goes on from where that stopped. Effort is counted in the program's own time, not the
 * clock's, so a busy machine gets the same finding too. */
#ifndef INVESTIGATION_H
#define INVESTIGATION_H

#include "judge/batch.h"
#include "judge/finding.h"

struct plan {
    struct suite_options suite; /* with its number of cases set */
    const struct toolchain *toolchain;
    struct allowance allowance;
    const mineral_case *saved; /* tried before the suite; each is legal on its judge */
    int saved_count;
};

struct investigation {
    struct job *job;
    struct plan plan;
    batch_runner *run;
    void *context;

    struct buffer record;     /* the outcome of every run so far */
    size_t taken;             /* of those, by the batches so far */
    struct stored_run latest; /* the batch's last failing run; empty if that came from the record */

    struct allowance allowance; /* that the failure was found under */
    struct finding finding;
};

static inline const struct outcome *recorded_outcomes(const struct investigation *investigation) {
    return (const void *)investigation->record.data;
}

static inline size_t recorded_count(const struct investigation *investigation) {
    return investigation->record.size / sizeof(struct outcome);
}

/* Returns NULL if it has set the job's problem. The plan's cases must outlast it. */
struct investigation *investigation_begin(struct job *job, const struct plan *plan,
                                          batch_runner *run, void *context);

/* Accepts NULL. */
void investigation_end(struct investigation *investigation);

/* Each function below returns false if it has set the job's problem, or if the callback has
 * stopped it. The investigation can then only be ended. */

/* Adds to the record. */
bool investigation_record(struct investigation *investigation, const struct outcome *outcomes,
                          size_t count);

/* The three steps, in order. They are separate so that the verdict can be shown at once. */
bool investigation_judge(struct investigation *investigation);
bool investigation_shrink(struct investigation *investigation);
bool investigation_explain(struct investigation *investigation);

/* The rest is for the steps themselves. */

bool batch_run(struct investigation *investigation, struct batch *batch);

/* `game` must outlast it. */
struct batch batch_of_one(const mineral_case *game, enum phase phase, struct allowance allowance);

/* Makes the last run of the batch, which was of `game`, the finding's failure. */
void keep_failure(const struct batch *batch, const mineral_case *game);

/* Runs the failure again, once or several times if that is cheap, and notes whether it is flaky.
 * `last` gets the last outcome. */
bool rerun_failure(struct investigation *investigation, struct outcome *last);

/* Enough time for a small game, going by how long the program has taken so far. */
struct allowance brief_allowance(const struct investigation *investigation);

#endif
