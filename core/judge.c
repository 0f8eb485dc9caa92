/* Which of the judges' promises a game keeps. */
#include "cave.h"

#include <limits.h>

static void note(int *first, bool broken, int number) {
    if (broken && !*first) *first = number;
}

void mn_judge_throw(mineral_cave *cave, mineral_side from, int falls, bool hook) {
    if (cave->throws == INT_MAX) return;
    int number = ++cave->throws;
    note(&cave->verdict.side_order, from != (number % 2 ? MINERAL_LEFT : MINERAL_RIGHT), number);
    note(&cave->verdict.two_clusters, falls == 2, number);
    note(&cave->verdict.hook_landing, hook, number);
}

mineral_verdict mineral_review(const mineral_cave *cave) {
    if (!cave) return (mineral_verdict){.size = true};
    mineral_verdict verdict = cave->verdict;
    verdict.size = cave->rows > MINERAL_JUDGE_LIMIT || cave->cols > MINERAL_JUDGE_LIMIT ||
                   cave->throws < 1 || cave->throws > MINERAL_JUDGE_LIMIT;
    return verdict;
}

bool mn_read_judge(mineral_judge *judge) {
    if ((int)*judge == 2933) *judge = MINERAL_JUDGE_2933;
    if ((int)*judge == 18500) *judge = MINERAL_JUDGE_18500;
    return (unsigned)*judge <= MINERAL_JUDGE_NONE;
}

bool mineral_is_legal(mineral_verdict verdict, mineral_judge judge) {
    if (!mn_read_judge(&judge)) return false;
    if (judge == MINERAL_JUDGE_NONE) return true;
    if (judge == MINERAL_JUDGE_2933 && verdict.hook_landing) return false;
    return !verdict.size && !verdict.floating_start && !verdict.side_order && !verdict.two_clusters;
}
