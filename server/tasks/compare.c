#include "tasks/compare.h"

#include "formats/case.h"
#include "formats/output.h"
#include "formats/read_json.h"
#include "formats/read_output.h"
#include "tasks/explain.h"

/* Fills `cells` with the cave after the first `throws` throws. */
static bool play(struct job *job, const struct puzzle *puzzle, int throws, char *cells) {
    mineral_cave *cave = puzzle_create_cave(job, puzzle);
    mineral_event event;
    for (int i = 0; i < throws && job_may_continue(job); i++)
        mineral_throw(cave, puzzle->throws[i].from, puzzle->throws[i].height, &event);
    if (job_may_continue(job)) mineral_draw(cave, cells, (size_t)puzzle->cols);
    puzzle_destroy_cave(job, puzzle, cave);
    return !job->problem.code;
}

static bool compare_cells(struct job *job, const struct puzzle *puzzle, text output,
                          struct comparison *comparison) {
    size_t area = (size_t)puzzle->rows * (size_t)puzzle->cols;
    comparison->rows = puzzle->rows;
    comparison->cols = puzzle->cols;
    char *expected = comparison->expected = job_allocate(job, area);
    if (!expected || !play(job, puzzle, puzzle->throw_count, expected)) return false;
    char *actual = comparison->actual = job_allocate(job, area);
    if (!actual) return false;

    struct reading reading = read_output(job, output, puzzle->rows, puzzle->cols, actual);
    comparison->fault = reading.fault;
    comparison->line = reading.line;
    int differences = 0;
    for (size_t cell = 0; reading.is_grid && cell < area; cell++)
        differences += actual[cell] != expected[cell];
    comparison->differences = differences;
    if (!reading.is_grid) {
        job_free(job, actual);
        comparison->actual = NULL;
    }
    comparison->verdict = !reading.is_grid || differences ? OUTPUT_WRONG_ANSWER
                          : reading.fault.id              ? OUTPUT_PRESENTATION_ERROR
                                                          : OUTPUT_ACCEPTED;
    return job_may_continue(job);
}

static bool diagnose(struct job *job, const struct puzzle *puzzle, struct comparison *comparison) {
    mineral_case game;
    comparison->past_the_judges = !case_from_puzzle(&game, puzzle) && puzzle->throw_count;
    if (comparison->past_the_judges || !puzzle->throw_count || !comparison->differences)
        return true;
    /* A case has nothing that floats, so it starts once the cave has settled. */
    if (puzzle->settle && !play(job, puzzle, 0, game.cells)) return false;

    mineral_side sides[MINERAL_JUDGE_LIMIT];
    for (int i = 0; i < game.throws; i++) sides[i] = puzzle->throws[i].from;
    mineral_answer answer = {&game, sides, comparison->actual, job_keep_going, job};
    if (!account_charge(&job->account, MINERAL_DIAGNOSE_FOOTPRINT)) return job_out_of_memory(job);
    mineral_status status = mineral_diagnose(&answer, &comparison->diagnosis);
    account_refund(&job->account, MINERAL_DIAGNOSE_FOOTPRINT);
    return status == MINERAL_NO_MEMORY ? job_out_of_memory(job) : job_may_continue(job);
}

bool compare(struct job *job, const struct puzzle *puzzle, text output, int right_through,
             struct comparison *comparison) {
    if (!compare_cells(job, puzzle, output, comparison) || !diagnose(job, puzzle, comparison))
        return false;
    if (comparison->differences && right_through == puzzle->throw_count - 1)
        comparison->wrong_throw = puzzle->throw_count;
    comparison->detail = explain(comparison, puzzle, job->language);
    return true;
}

bool compare_json(struct job *job) {
    struct puzzle puzzle = {0};
    struct submission submission = {0};
    struct comparison comparison = {0};
    /* The grid alone may show that the reply cannot fit, before any stick is thrown. */
    bool compared = read_compare_body(job, &puzzle, &submission) &&
                    output_admit(job, (uint64_t)puzzle.rows * (uint64_t)puzzle.cols) &&
                    compare(job, &puzzle, (text){submission.output.data, submission.output.size},
                            (int)submission.right_through, &comparison);
    buffer_free(&submission.output, &job->account);
    puzzle_free(job, &puzzle);
    if (compared) {
        write_comparison(job, &comparison);
        put(job, "\n");
    }
    comparison_free(job, &comparison);
    return !job->problem.code;
}
