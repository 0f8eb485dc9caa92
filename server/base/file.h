/* Reading a whole file. */
#ifndef FILE_H
#define FILE_H

#include "base/job.h"

enum file_result {
    FILE_LOADED,
    FILE_TOO_LARGE,
    FILE_UNREADABLE, /* errno says why */
};

/* Each adds a file to the job's input, which may grow to the job's max_body. A failure sets the
 * job's problem, and a caller that has better words for the result may set it again. */
enum file_result file_load(struct job *job, const char *name);
enum file_result file_load_descriptor(struct job *job, int descriptor);

#endif
