/* Finished matches for a match store. */
#pragma once

#include "store/gin-match-store.h"
#include "support/gin-test.h"

/* Matches that the first seat wins and loses at once. */
#define GIN_TEST_WIN GIN_TEST_START "2 resign\n"
#define GIN_TEST_LOSS GIN_TEST_START "1 resign\n"

/* A whole match between two easy bots, by the standard rules. @number decides its cards, its id
 * and when it ended. */
GinSave gin_test_save (GinVariantId game, int number);

/* A match against the medium bot, from a record. */
GinSave gin_test_save_record (const char *text, int number);

/* A long match in which nobody ever knocks, until one resigns. */
GinSave gin_test_save_void_hands (int count);
/* Stores and clears @save. */
void gin_test_store (GinMatchStore *match_store, GinSave save);

/* A place for the running test's files, which is removed at exit. */
const char *gin_test_folder (void);

/* Whether @text is among the bytes of any file directly in the folder @place. */
bool gin_test_files_hold (const char *place, const char *text);
/* Copies a file of tests/samples into the folder @place, as @name. */
void gin_test_install_sample (const char *sample, const char *place, const char *name);

/* A match store in a folder of that name, in that place. */
GinMatchStore *gin_test_match_store (const char *name);

/* The sample of matches.db 1 in the folder @place, changed by @sql and then opened. */
GinMatchStore *gin_test_upgrade_match_store (const char *place, const char *sql);
/* Everything stored about the finished matches, as text that lives until the program ends. */
const char *gin_test_match_store_text (GinMatchStore *match_store);
