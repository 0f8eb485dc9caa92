/* Text is cut only between characters. */
#include "base/text.h"
#include "unit.h"

TEST(heads_and_tails_are_whole_characters) {
    text whole = text_of("a가😀"); /* 1, 3 and 4 bytes */
    const size_t heads[] = {0, 1, 1, 1, 4, 4, 4, 4, 8, 8}, tails[] = {0, 0, 0, 0, 4, 4, 4, 7, 8, 8};
    for (int most = 0; most < COUNT(heads); most++) {
        assert_int_equal(text_head(whole, (size_t)most).size, heads[most]);
        assert_int_equal(text_tail(whole, (size_t)most).size, tails[most]);
    }
    assert_int_equal(text_head(text_of("\x80\x80\x80"), 2).size, 2);
}

TEST(a_long_phrase_ends_with_a_whole_character) {
    assert_int_equal(strlen(phrase_of("%156s가가", "").text), 159);
    assert_int_equal(strlen(phrase_of("%157s가가", "").text), 157);
    assert_int_equal(strlen(phrase_of("%158s😀", "").text), 158);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heads_and_tails_are_whole_characters),
        cmocka_unit_test(a_long_phrase_ends_with_a_whole_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
