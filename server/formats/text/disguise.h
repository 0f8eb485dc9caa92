/* Finding a puzzle in a form that the reader does not read, so that it is not skipped as a label:
 * quoted with "> ", commented out, in full-width characters, in a string, or as JSON. */
#ifndef DISGUISE_H
#define DISGUISE_H

#include "base/text.h"

/* Where such a puzzle, or the surviving half of one, starts in `leftover`. NULL if there is none.
 */
const char *find_disguised_puzzle(text leftover);

#endif
