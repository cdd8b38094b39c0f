#include "model/game/gin-keys.h"

#include "util/gin-i18n.h"

const GinKey gin_keys[] = {
  { GIN_KEYS_MOVE, "s", "play.draw", N_ ("Draw from the stock") },
  { GIN_KEYS_MOVE, "d", "play.take", N_ ("Take from the discard pile") },
  { GIN_KEYS_MOVE, "p", "play.pass", N_ ("Pass, instead of taking a discard") },
  { GIN_KEYS_MOVE, "Return", NULL, N_ ("Discard the focused card, or play the selected ones") },
  { GIN_KEYS_MOVE, "k", "play.knock", N_ ("Knock or go gin; or list melds and layoffs") },
  { GIN_KEYS_MOVE, "q", "play.go-out", N_ ("Go out, in Rummy and 500 Rum") },
  { GIN_KEYS_MOVE, "n", "play.next-hand", N_ ("Deal the next hand, or skip one that you sit out") },

  { GIN_KEYS_MOVE, "<Control>b", "play.hand-over",
    N_ ("Let the computer play for a friend who is away") },
  { GIN_KEYS_MOVE, "<Control>z", "play.undo", N_ ("Undo your last move") },
  { GIN_KEYS_MOVE, "<Control><Shift>z", "play.redo", N_ ("Redo it") },

  { GIN_KEYS_NAVIGATE, "Left", NULL, N_ ("Previous card in your hand") },
  { GIN_KEYS_NAVIGATE, "Right", NULL, N_ ("Next card in your hand") },
  { GIN_KEYS_NAVIGATE, "Home", NULL, N_ ("First card or row") },
  { GIN_KEYS_NAVIGATE, "End", NULL, N_ ("Last card or row") },
  { GIN_KEYS_NAVIGATE, "space", GIN_SELECT_ACTION, N_ ("Select the focused card") },
  { GIN_KEYS_NAVIGATE, "f", "play.route::discards",
    N_ ("To the discard pile, to take from deeper in 500 Rum") },
  { GIN_KEYS_NAVIGATE, "u", "play.visit::fit", N_ ("To Upcard Fit and back") },
  { GIN_KEYS_NAVIGATE, "e", "play.visit::rehearsal", N_ ("To Discard Rehearsal and back") },
  { GIN_KEYS_NAVIGATE, "j", "play.visit::log", N_ ("To the log and back") },
  { GIN_KEYS_NAVIGATE, "slash", "play.visit::chat", N_ ("To the chat") },
  { GIN_KEYS_NAVIGATE, "v", "play.summary", N_ ("View the last hand’s summary") },
  /* Translators: the key for the review. Change its letter if a card needs it. */
  { GIN_KEYS_NAVIGATE, NC_ ("standard key", "<Shift>v"), "win.review",
    N_ ("Review the last hand, or the finished match") },
  { GIN_KEYS_NAVIGATE, "<Shift>g", "play.sheet", N_ ("View the score sheet") },
  { GIN_KEYS_NAVIGATE, "x", "play.tracker", N_ ("To the card tracker and back") },
  { GIN_KEYS_NAVIGATE, "Escape", "play.escape", N_ ("Back to your hand, or clear the selection") },

  { GIN_KEYS_JUMP, "1", "play.jump(1)", N_ ("Next ace") },
  { GIN_KEYS_JUMP, "2", "play.jump(2)", N_ ("Next 2") },
  { GIN_KEYS_JUMP, "3", "play.jump(3)", N_ ("Next 3") },
  { GIN_KEYS_JUMP, "4", "play.jump(4)", N_ ("Next 4") },
  { GIN_KEYS_JUMP, "5", "play.jump(5)", N_ ("Next 5") },
  { GIN_KEYS_JUMP, "6", "play.jump(6)", N_ ("Next 6") },
  { GIN_KEYS_JUMP, "7", "play.jump(7)", N_ ("Next 7") },
  { GIN_KEYS_JUMP, "8", "play.jump(8)", N_ ("Next 8") },
  { GIN_KEYS_JUMP, "9", "play.jump(9)", N_ ("Next 9") },
  { GIN_KEYS_JUMP, "0", "play.jump(10)", N_ ("Next 10") },
  /* Translators: the key that jumps to a jack. Change only the letter, to the one in the card's
     corner. */
  { GIN_KEYS_JUMP, NC_ ("standard key", "<Shift>j"), "play.jump(11)", N_ ("Next jack") },
  { GIN_KEYS_JUMP, NC_ ("standard key", "<Shift>q"), "play.jump(12)", N_ ("Next queen") },
  { GIN_KEYS_JUMP, NC_ ("standard key", "<Shift>k"), "play.jump(13)", N_ ("Next king") },

  { GIN_KEYS_ARRANGE, "z", "hand.next-sort", N_ ("Sort by melds, suit, rank or your own order") },
  { GIN_KEYS_ARRANGE, "<Shift>Left", "hand.shift(-1)", N_ ("Move the focused card left") },
  { GIN_KEYS_ARRANGE, "<Shift>Right", "hand.shift(1)", N_ ("Move the focused card right") },
  { GIN_KEYS_ARRANGE, "<Shift>Home", "hand.shift(-52)", N_ ("Move the focused card to the start") },
  { GIN_KEYS_ARRANGE, "<Shift>End", "hand.shift(52)", N_ ("Move the focused card to the end") },

  { GIN_KEYS_READ, "a", "play.options", N_ ("What you can do now") },
  { GIN_KEYS_READ, "m", "play.read::hand", N_ ("Your hand, as it lies") },
  { GIN_KEYS_READ, "<Shift>c", "play.read-suit",
    N_ ("Your cards of one suit, and then of the next") },
  { GIN_KEYS_READ, "<Shift>w", "play.read-rank", N_ ("Your cards of the focused card’s rank") },
  { GIN_KEYS_READ, "<Shift>y", "play.read::drawn", N_ ("The card that you drew last") },
  { GIN_KEYS_READ, "w", "play.read::deadwood", N_ ("Your deadwood") },
  { GIN_KEYS_READ, "t", "play.read::upcard", N_ ("The top discard") },
  { GIN_KEYS_READ, "<Shift>t", "play.read::pile", N_ ("The whole discard pile") },
  { GIN_KEYS_READ, "c", "play.read::stock", N_ ("The count of the stock") },
  { GIN_KEYS_READ, "g", "play.read::score", N_ ("The game’s score") },
  { GIN_KEYS_READ, "y", "play.read::turn", N_ ("Whose turn it is") },
  { GIN_KEYS_READ, "l", "play.read::limit", N_ ("The knock limit, and other rules in force") },
  { GIN_KEYS_READ, "o", "play.read::pickups", N_ ("What is known of the other hands") },
  { GIN_KEYS_READ, "<Shift>o", "play.read::thrown",
    N_ ("What the others discarded, and did not take") },
  { GIN_KEYS_READ, "b", "play.read::table", N_ ("The melds on the table") },
  { GIN_KEYS_READ, "h", "play.hint", N_ ("A hint: the move to make, and why") },
  { GIN_KEYS_READ, "i", "play.odds", N_ ("The odds for the upcard, or for the focused discard") },
  { GIN_KEYS_READ, "r", "play.recall(0)", N_ ("Repeat the last message") },
  { GIN_KEYS_READ, "comma", "play.recall(-1)", N_ ("An earlier message") },
  { GIN_KEYS_READ, "period", "play.recall(1)", N_ ("A later message") },
  { GIN_KEYS_READ, "<Shift>l", "play.read-chat",
    N_ ("The last chat message, and then earlier ones") },

  { GIN_KEYS_WINDOW, "<Control>n", "win.new-game", N_ ("New game") },
  { GIN_KEYS_WINDOW, "<Control>f", "win.play-friend", N_ ("Play a friend") },
  { GIN_KEYS_WINDOW, "<Control>m", "win.matches", N_ ("Matches in progress and finished") },
  { GIN_KEYS_WINDOW, "<Control>d", "win.daily", N_ ("The daily deal") },
  { GIN_KEYS_WINDOW, "<Control>p", "win.puzzles", N_ ("Puzzles") },
  { GIN_KEYS_WINDOW, "<Control>o", "win.open", N_ ("Open a record") },
  { GIN_KEYS_WINDOW, "<Control>t", "win.statistics", N_ ("Statistics") },
  { GIN_KEYS_WINDOW, "<Control>comma", "win.preferences", N_ ("Preferences") },
  { GIN_KEYS_WINDOW, "<Control>g", "win.guide",
    N_ ("Start the guided hand, or read its guide again") },
  { GIN_KEYS_WINDOW, "F1", "win.help", N_ ("How to play") },
  { GIN_KEYS_WINDOW, "<Control>question", "win.shortcuts", N_ ("Keyboard shortcuts") },
  { GIN_KEYS_WINDOW, "F10", NULL, N_ ("Main menu") },
  { GIN_KEYS_WINDOW, "F9", "win.table-menu", N_ ("Table menu") },
  { GIN_KEYS_WINDOW, "<Control>w", "window.close", N_ ("Close the window") },
  { GIN_KEYS_WINDOW, "<Control>q", "app.quit", N_ ("Quit") },
};

G_STATIC_ASSERT (G_N_ELEMENTS (gin_keys) == GIN_N_KEYS);

const GinKey *
gin_keys_find (const char *action)
{
  for (size_t i = 0; i < GIN_N_KEYS; i++)
    if (g_strcmp0 (gin_keys[i].action, action) == 0)
      return &gin_keys[i];
  g_return_val_if_reached (NULL);
}

const char *
gin_key_get_standard (const GinKey *key)
{
  return gin_translate_in ("standard key", key->accelerator);
}

const char *
gin_key_group_get_title (GinKeyGroup group)
{
  const char *const titles[GIN_N_KEY_GROUPS] = { _ ("Making a Move"),     _ ("Getting Around"),
                                                 _ ("Jumping to a Card"), _ ("Arranging Your Hand"),
                                                 _ ("Reading the Table"), _ ("General") };

  return titles[group];
}

GinRow *
gin_key_new_row (const GinKey *key, const char *name)
{
  /* Translators: what a key does, then the key: "Draw from the stock: S." */
  GinRow *row = gin_row_take (g_strdup_printf (C_ ("shortcut", "%s: %s."), _ (key->title), name));

  gin_row_set_title (row, _ (key->title));
  gin_row_set_style (row, GIN_ROW_KEY);
  gin_row_add_value (row, name);
  return row;
}
