/* What must sound right in Spanish. Needs tests/with-language. */
#include "model/base/gin-words.h"
#include "util/gin-language.h"

static void
test_and_before_the_sound_of_i (void)
{
  const char *const lists[][2] = {
    { "Inés", "Sam e Inés" },   { "Íñigo", "Sam e Íñigo" }, { "hilda", "Sam e hilda" },
    { "Hielo", "Sam y Hielo" }, { "Ian", "Sam y Ian" },     { "Hugo", "Sam y Hugo" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_autoptr (GPtrArray) names = g_ptr_array_new ();

      g_ptr_array_add (names, (gpointer) "Sam");
      g_ptr_array_add (names, (gpointer) lists[i][0]);

      g_autofree char *list = gin_words_list (names);

      g_assert_cmpstr (list, ==, lists[i][1]);
    }
}

int
main (int argc, char **argv)
{
  gin_language_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/spanish/and-before-the-sound-of-i", test_and_before_the_sound_of_i);
  return g_test_run ();
}
