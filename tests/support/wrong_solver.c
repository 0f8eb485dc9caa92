/* A solution that takes the fall distance from the cluster's lowest row only. */
#include "judge_text.h"
#include "mistakes.h"

int main(void) {
    judge_text in = read_judge_text();
    model game = model_create(in.cells, in.rows, in.cols);
    play_with_mistake(&game, in.heights, in.throws, LOWEST_ROW_ONLY);
    answer_judge_text(in, game.cells);
    model_destroy(&game);
    return 0;
}
