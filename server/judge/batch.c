/* Every run's outcome goes into the investigation's record. A batch takes its outcomes from there
 * for as long as the record lasts, and only then asks for runs. */
#include "judge/batch.h"

#include <string.h>

#include "judge/investigation.h"

bool batch_wants_more(const struct batch *batch) {
    if (batch->done == batch->count) return false;
    if (batch->most_effort && batch->effort >= batch->most_effort) return false;
    return !batch->stops_at_failure || !batch->done ||
           !is_failure(batch->outcomes[batch->done - 1].verdict);
}

bool batch_input(struct batch *batch, int index, mineral_case *game) {
    struct job *job = batch->investigation->job;
    return batch->make(batch->source, index, game) == MINERAL_OK ? job_may_continue(job)
                                                                 : job_out_of_memory(job);
}

static void take_from_record(struct batch *batch) {
    struct investigation *investigation = batch->investigation;
    const struct outcome *next = recorded_outcomes(investigation) + investigation->taken++;
    batch->outcomes = next - batch->done++;
    batch->progress.done++;
    batch->effort += next->effort;
}

bool batch_add(struct batch *batch, const mineral_case *game, const struct run *run) {
    struct investigation *investigation = batch->investigation;
    struct outcome outcome;
    if (!judge_run(investigation->job, game, run, &outcome)) return false;
    /* A client need not say how long a run took, and time-outs must still use up the effort. */
    if (outcome.verdict == VERDICT_TIME_LIMIT && outcome.effort < batch->allowance.time)
        outcome.effort = (uint32_t)batch->allowance.time;
    if (!investigation_record(investigation, &outcome, 1)) return false;
    take_from_record(batch);
    return !is_failure(outcome.verdict) ||
           stored_run_set(investigation->job, &investigation->latest, run);
}

bool batch_run(struct investigation *investigation, struct batch *batch) {
    batch->investigation = investigation;
    stored_run_free(investigation->job, &investigation->latest);
    while (batch_wants_more(batch)) {
        if (!job_may_continue(investigation->job)) return false;
        if (investigation->taken < recorded_count(investigation))
            take_from_record(batch);
        else if (!investigation->run(investigation->context, batch))
            return false;
    }
    return true;
}

static mineral_status copy_game(const void *source, int index, mineral_case *game) {
    (void)index;
    *game = *(const mineral_case *)source;
    return MINERAL_OK;
}

struct batch batch_of_one(const mineral_case *game, enum phase phase, struct allowance allowance) {
    return (struct batch){{phase, 0, 1}, allowance, .count = 1, .make = copy_game, .source = game};
}
