/* One line on standard error that says what is going on, if that is a terminal. */
#ifndef PROGRESS_H
#define PROGRESS_H

#include "base/message.h"

/* Replaces the line. MSG_NONE leaves it empty. */
void progress_show(struct message message);

#endif
