/* The second step. The library chooses the candidates, and this decides what each may cost. */
#include "judge/shrink.h"

enum {
    MOST_TRIALS = 600,
    /* Milliseconds of the program's time. A failure that stays large, or that needs much time or
     * memory, is not worth a long wait. */
    USUAL_EFFORT = 30000,
    COSTLY_EFFORT = 10000,
    TIME_OUT_EFFORT = 4000,
    /* A browser starts a new worker after each, which no run's time shows. */
    MOST_TIME_OUTS = 24,
};

struct shrinking {
    struct investigation *investigation;
    struct allowance allowance;
    bool is_exact; /* that is the true allowance, so a trial's failure is a real one */
    int64_t effort;
    int trials, time_outs;
    bool shrank, stopped;
};

static bool may_go_on(const struct shrinking *shrinking) {
    const struct finding *finding = &shrinking->investigation->finding;
    if (finding->verdict == VERDICT_TIME_LIMIT)
        return shrinking->effort + shrinking->allowance.time <= TIME_OUT_EFFORT &&
               shrinking->time_outs < MOST_TIME_OUTS;
    bool is_cheap = shrinking->is_exact && finding_is_small(finding);
    return shrinking->effort < (is_cheap ? USUAL_EFFORT : COSTLY_EFFORT);
}

static int size_of(const mineral_case *game) {
    return game->rows * game->cols + game->throws;
}

static bool is_smallest(const mineral_case *game) {
    return size_of(game) == 2; /* one cell and one throw */
}

static mineral_trial try_candidate(const mineral_case *candidate, void *context) {
    struct shrinking *shrinking = context;
    struct finding *finding = &shrinking->investigation->finding;
    if (!may_go_on(shrinking)) return MINERAL_TRIAL_STOP;
    struct batch batch = batch_of_one(candidate, PHASE_SHRINK, shrinking->allowance);
    batch.progress = (struct progress){PHASE_SHRINK, shrinking->trials++, MOST_TRIALS};
    shrinking->stopped = !batch_run(shrinking->investigation, &batch);
    if (shrinking->stopped) return MINERAL_TRIAL_STOP;
    const struct outcome *outcome = batch.outcomes;
    shrinking->effort += batch.effort;
    shrinking->time_outs += outcome->verdict == VERDICT_TIME_LIMIT;

    if (!outcome_is_like(outcome, &finding->outcome)) {
        /* Each candidate is cut from the failure, so the largest that passes is nearest to it. */
        if (shrinking->is_exact && outcome->verdict == VERDICT_ACCEPTED &&
            size_of(candidate) > size_of(&finding->passing) &&
            size_of(candidate) <= size_of(&finding->game))
            finding->passing = *candidate;
        return MINERAL_TRIAL_PASSES;
    }
    shrinking->shrank = true;
    finding->passing.rows = finding->passing.throws = 0;
    if (shrinking->is_exact) keep_failure(&batch, candidate);
    return MINERAL_TRIAL_FAILS;
}

/* Sets `shrank` if the finding has a smaller failure now. */
static bool shrink(struct shrinking *shrinking) {
    struct investigation *investigation = shrinking->investigation;
    struct finding *finding = &investigation->finding;
    mineral_case game = finding->game;
    shrinking->shrank = false;
    if (is_smallest(&game)) return true;
    mineral_shrinker shrinker = {finding->judge, MOST_TRIALS, try_candidate, shrinking};
    if (mineral_shrink(&shrinker, &game) == MINERAL_NO_MEMORY)
        return job_out_of_memory(investigation->job);
    if (shrinking->stopped) return false;
    if (!shrinking->shrank) return true;
    if (shrinking->is_exact) return rerun_failure(investigation, &(struct outcome){0});

    /* Its trials had another allowance, so the result stands only if it fails under the true one.
     */
    struct batch batch = batch_of_one(&game, PHASE_RERUN, investigation->allowance);
    if (!batch_run(investigation, &batch)) return false;
    shrinking->shrank = outcome_is_like(batch.outcomes, &finding->outcome);
    if (shrinking->shrank) keep_failure(&batch, &game);
    return true;
}

bool came_suddenly(const struct investigation *investigation) {
    return brief_allowance(investigation).time < investigation->allowance.time / 2;
}

/* A program that is only slow is left alone: its smallest failure would lie at the very edge of the
 * limit, and teach nothing. */
bool shrink_time_out(struct investigation *investigation, bool *is_shrunk) {
    struct finding *finding = &investigation->finding;
    struct shrinking shrinking = {investigation, .allowance = brief_allowance(investigation)};
    if (came_suddenly(investigation) && !shrink(&shrinking)) return false;
    if (!shrinking.shrank && finding_is_small(finding)) {
        shrinking.allowance = investigation->allowance;
        shrinking.allowance.time += shrinking.allowance.time / 2;
        shrinking.time_outs = 0;
        if (!shrink(&shrinking)) return false;
    }
    *is_shrunk = shrinking.shrank;
    finding->is_stuck =
        came_suddenly(investigation) && finding_is_small(finding) && !is_smallest(&finding->game);
    return true;
}

bool investigation_shrink(struct investigation *investigation) {
    const struct finding *finding = &investigation->finding;
    /* A time-out was shrunk while it was confirmed. A failure that comes and goes would stall the
     * shrinking, or mislead it. */
    if (!is_failure(finding->verdict) || finding->verdict == VERDICT_TIME_LIMIT ||
        finding->failures < finding->runs)
        return true;
    struct shrinking shrinking = {investigation, investigation->allowance, .is_exact = true};
    if (finding->verdict == VERDICT_MEMORY_LIMIT) {
        /* By a margin, or the result would fail only by chance. */
        shrinking.allowance.memory += shrinking.allowance.memory / 8;
        shrinking.is_exact = false;
    }
    return shrink(&shrinking);
}
