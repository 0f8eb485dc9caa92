/* mineral statement: the problem's text, for those who host the cases of mineral suite. */
#include <errno.h>
#include <string.h>

#include "api/assets.h"
#include "cli/commands.h"
#include "cli/console.h"

int run_statement(const struct command_line *line) {
    (void)line;
    phrase path = phrase_of("/web/problem/%s.html", language_tag(language_of_locale()));
    text page = asset_at(text_of(path.text)).body;
    if (fwrite(page.at, 1, page.size, stdout) == page.size && !fflush(stdout)) return EXIT_SUCCESS;
    console_tell(message_of(MSG_CANNOT_WRITE_OUTPUT, strerror(errno)));
    return EXIT_FAILURE;
}
