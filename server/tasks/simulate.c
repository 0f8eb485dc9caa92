#include "tasks/simulate.h"

#include "formats/output.h"
#include "formats/read_json.h"
#include "formats/text/read_text.h"
#include "formats/writer.h"

/* The grids alone may show that the reply cannot fit, before any stick is thrown. */
static bool grids_fit(const struct game *game) {
    const struct puzzle *puzzle = game->puzzle;
    uint64_t grids = 1 + (uint64_t)(game->detail == DETAIL_FRAMES ? puzzle->throw_count : 0);
    return output_admit(game->job, grids * (uint64_t)puzzle->rows * (uint64_t)(puzzle->cols + 1));
}

static void play(const struct game *game, const struct writer *writer) {
    const struct stick *throws = game->puzzle->throws;
    writer->begin_game(game);
    for (int i = 0; i < game->puzzle->throw_count && job_may_continue(game->job); i++) {
        mineral_event event;
        mineral_throw(game->cave, throws[i].from, throws[i].height, &event);
        if (game->detail != DETAIL_GRID) writer->event(game, i, event);
    }
    writer->end_game(game);
}

static void simulate(struct game game, const struct writer *writer) {
    struct job *job = game.job;
    game.cave = puzzle_create_cave(job, game.puzzle);
    if (game.cave && grids_fit(&game) && job_may_continue(job)) play(&game, writer);
    puzzle_destroy_cave(job, game.puzzle, game.cave);
    if (job->problem.code == REPLY_TOO_LARGE && game.detail != DETAIL_GRID)
        job->problem.advice.id =
            game.detail == DETAIL_EVENTS ? MSG_ASK_FOR_GRID : MSG_ASK_FOR_EVENTS;
}

bool simulate_json(struct job *job) {
    struct puzzle puzzle = {0};
    struct game game = {.job = job, .puzzle = &puzzle};
    if (read_simulate_body(job, &puzzle, &game.detail)) simulate(game, &JSON_WRITER);
    puzzle_free(job, &puzzle);
    return !job->problem.code;
}

static void text_to_json(struct job *job, const struct simulate_options *options) {
    struct puzzle puzzle = {.settle = options->settle};
    struct game game = {job, &puzzle, .detail = options->detail, .echo = options->echo};
    if (read_text_puzzle(job, &puzzle)) {
        buffer_free(&job->input, &job->account);
        simulate(game, &JSON_WRITER);
    }
    puzzle_free(job, &puzzle);
}

static void text_to_text(struct job *job, bool settle) {
    struct text_reader reader;
    if (!text_reader_begin(&reader, job)) return;
    while (text_reader_has_more(&reader) && !job->problem.code) {
        struct puzzle puzzle = {.settle = settle};
        if (text_reader_next(&reader, &puzzle)) {
            if (!text_reader_has_more(&reader)) buffer_free(&job->input, &job->account);
            simulate((struct game){job, &puzzle, .detail = DETAIL_GRID}, &TEXT_WRITER);
        }
        puzzle_free(job, &puzzle);
    }
}

bool simulate_text(struct job *job, const struct simulate_options *options) {
    if (options->format == FORMAT_JSON)
        text_to_json(job, options);
    else
        text_to_text(job, options->settle);
    return !job->problem.code;
}
