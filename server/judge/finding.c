#include "judge/finding.h"

#include <string.h>

static text copy_text(char *room, text original) {
    if (original.size) memcpy(room, original.at, original.size);
    return (text){room, original.size};
}

bool stored_run_set(struct job *job, struct stored_run *stored, const struct run *run) {
    stored_run_free(job, stored);
    stored->bytes = job_allocate(job, run->output.size + run->errors.size);
    if (!stored->bytes) return false;
    stored->run = *run;
    stored->run.output = copy_text(stored->bytes, run->output);
    stored->run.errors = copy_text(stored->bytes + run->output.size, run->errors);
    return true;
}

void stored_run_free(struct job *job, struct stored_run *stored) {
    job_free(job, stored->bytes);
    *stored = (struct stored_run){0};
}

void finding_note(struct finding *finding, struct message note) {
    if (finding->note_count < MOST_NOTES) finding->notes[finding->note_count++] = note;
}

void finding_free(struct job *job, struct finding *finding) {
    stored_run_free(job, &finding->failure);
    comparison_free(job, &finding->comparison);
}
