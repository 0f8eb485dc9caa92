/* A solution's text, as a judge would get it when it is pasted into a browser. */
#ifndef SOURCE_H
#define SOURCE_H

#include "base/job.h"

/* Returns the file in UTF-8, for job_free, or sets the job's problem and returns NULL. */
char *source_read(struct job *job, const char *file);

/* Line `number`, from 1, without its indentation. */
phrase source_line(const char *source, int number);

#endif
