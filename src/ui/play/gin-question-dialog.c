#include "ui/play/gin-question-dialog.h"

#include "ui/base/gin-dialogs.h"

static void
on_response (GinPlayView *view, const char *response)
{
  GinGame *game = gin_play_view_get_game (view);

  if (g_str_equal (response, "stop") && gin_game_get_shared_table (game) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (view), "win.stop-for-now", NULL);
  else
    gin_question_answer (game, response);
}

void
gin_question_dialog_present (GinPlayView *view, GinQuestionText question)
{
  static const AdwResponseAppearance appearances[] = { [GIN_ANSWER_PLAIN] = ADW_RESPONSE_DEFAULT,
                                                       [GIN_ANSWER_SUGGESTED] =
                                                           ADW_RESPONSE_SUGGESTED,
                                                       [GIN_ANSWER_DESTRUCTIVE] =
                                                           ADW_RESPONSE_DESTRUCTIVE };
  GinAlert alert = { question.heading, question.body };

  for (int i = 0; i < GIN_MAX_ANSWERS; i++)
    {
      const GinAnswer *answer = &question.answers[i];

      alert.responses[i] =
          (GinAlertResponse){ answer->id, answer->label, appearances[answer->style] };
      if (answer->style == GIN_ANSWER_SUGGESTED)
        alert.default_id = answer->id;
    }
  if (question.heading != NULL)
    gin_alert_present (GTK_WIDGET (view), &alert, G_CALLBACK (on_response));
}
