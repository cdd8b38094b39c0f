#include "model/game/gin-question.h"

#include "util/gin-i18n.h"

static GinQuestionText
ask_about_loss (const char *heading, const char *body, const char *id, const char *label)
{
  return (GinQuestionText){ heading,
                            body,
                            { { "cancel", _ ("_Cancel") },
                              { "play", _ ("_Discard"), GIN_ANSWER_DESTRUCTIVE },
                              { id, label, GIN_ANSWER_SUGGESTED } } };
}

GinQuestionText
gin_question_for_move (GinQuestion question, const char *move)
{
  switch (question)
    {
    case GIN_QUESTION_THROW_AWAY_GIN:
      return ask_about_loss (_ ("Throw Away Gin?"),
                             _ ("You can go gin now. A plain discard does not end the hand."),
                             "knock", _ ("Go _Gin"));
    case GIN_QUESTION_THROW_AWAY_KNOCK:
      return ask_about_loss (
          _ ("Discard Without Knocking?"),
          _ ("You can knock now. If you play on, you will not be asked again in this hand."),
          "knock", _ ("_Knock"));
    case GIN_QUESTION_THROW_AWAY_OUT:
      return ask_about_loss (
          _ ("Discard Without Going Out?"),
          _ ("You can go out now. A discard ends your turn with cards still in your hand."), "out",
          _ ("_Go Out"));
    default:
      return (GinQuestionText){ _ ("Make This Move?"),
                                move,
                                { { "cancel", _ ("_Cancel") },
                                  { "play", _ ("_Play"), GIN_ANSWER_SUGGESTED } } };
    }
}

static GinQuestionText
ask_about_going (const char *heading, const char *body, const char *stay, GinAnswer go,
                 bool can_stop)
{
  GinQuestionText text = { heading, body, { { "cancel", stay }, go } };

  if (can_stop)
    {
      text.answers[1] = (GinAnswer){ "stop", _ ("Stop for _Now") };
      text.answers[2] = go;
    }
  return text;
}

GinQuestionText
gin_question_for_resigning (GinGame *game, bool can_stop)
{
  g_return_val_if_fail (GIN_IS_GAME (game), (GinQuestionText){ 0 });

  const GinView *view = gin_game_get_view (game);

  if (view->table.hand_number == 0 || view->table.phase == GIN_PHASE_MATCH_OVER)
    {
      gin_game_answer (game, _ ("There is no match to resign."));
      return (GinQuestionText){ 0 };
    }
  if (gin_seats_has (gin_shared_table_find_replaceable (gin_game_get_shared_table (game)),
                     view->seat))
    return ask_about_going (_ ("Give Up Your Seat?"),
                            _ ("The computer takes your seat, the others play on, and it counts as "
                               "your loss. If you stop for now instead, you can go on later."),
                            _ ("_Keep Playing"),
                            (GinAnswer){ "quit", _ ("_Give Up Seat"), GIN_ANSWER_DESTRUCTIVE },
                            can_stop);
  return ask_about_going (
      _ ("Resign?"),
      view->table.rules.players == GIN_MIN_SEATS
          ? _ ("Your friend wins the match. If you stop for now instead, you can go on later.")
          : _ ("The match ends for everyone, and your leading opponent wins it. If you stop for "
               "now instead, you can go on later."),
      _ ("_Keep Playing"), (GinAnswer){ "resign", _ ("_Resign"), GIN_ANSWER_DESTRUCTIVE },
      can_stop);
}

GinQuestionText
gin_question_for_leaving (bool can_stop)
{
  return ask_about_going (
      _ ("Leave This Table?"),
      _ ("You can leave once the match has waited ten minutes for your friend. It ends unfinished, "
         "with no winner. If you stop for now instead, you can go on later."),
      _ ("_Stay"), (GinAnswer){ "leave", _ ("_Leave Table"), GIN_ANSWER_DESTRUCTIVE }, can_stop);
}

static void
knock (GinGame *game)
{
  const GinMove move = gin_knock_model_get_move (gin_game_get_knock (game));

  gin_game_play (game, &move);
}

void
gin_question_answer (GinGame *game, const char *id)
{
  g_return_if_fail (GIN_IS_GAME (game));

  GinSharedTable *table = gin_game_get_shared_table (game);
  const GinMove resign = gin_move (GIN_MOVE_RESIGN, gin_game_get_view (game)->seat, GIN_NO_CARD);

  if (g_str_equal (id, "play"))
    gin_game_confirm (game);
  else if (g_str_equal (id, "out"))
    gin_game_go_out (game);
  else if (g_str_equal (id, "knock") && gin_game_offer_knock (game))
    knock (game);
  else if (table != NULL && g_str_equal (id, "resign"))
    gin_game_play (game, &resign);
  else if (table != NULL && g_str_equal (id, "quit"))
    gin_shared_table_hand_over (table, resign.seat);
  else if (table != NULL && g_str_equal (id, "leave"))
    gin_shared_table_leave (table);
}
