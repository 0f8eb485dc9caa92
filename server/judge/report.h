/* A finding as JSON: what mineral check prints, and what POST /check ends with. */
#ifndef JUDGE_REPORT_H
#define JUDGE_REPORT_H

#include "formats/link.h"
#include "judge/finding.h"

/* The part of a share link that opens the failure, with the program's grid if it printed one. */
link_fragment report_link(const struct finding *finding);

/* Appends an object, with no line break after it, to the job's output. Its link starts with
 * `page`. `saved` is the file that holds the failing case, or empty. Returns false if it has set
 * the job's problem. */
bool write_report(struct job *job, const struct finding *finding, const char *page,
                  const char *saved);

#endif
