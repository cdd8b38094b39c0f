#include "ui/setup/gin-guest-question.h"

#include "ui/base/gin-dialogs.h"

#include <glib/gi18n.h>

static void
on_response (GinListing *listing, const char *response, GtkWidget *alert)
{
  g_signal_handlers_disconnect_by_data (listing, alert);
  gin_listing_answer (listing, g_str_equal (response, "admit"));
}

/* Enter says no, since the question may come in the middle of a move. */
static void
on_asked (GtkWidget *window, GinListing *listing, const char *text)
{
  const GinAlert question = { _ ("Let This Guest Join?"),
                              text,
                              { { "refuse", _ ("_No") },
                                { "admit", _ ("_Yes"), ADW_RESPONSE_SUGGESTED } } };
  GtkWidget *alert = gin_alert_present (window, &question, NULL);

  g_signal_connect_object (alert, "response", G_CALLBACK (on_response), listing, G_CONNECT_SWAPPED);
  g_signal_connect_object (listing, "withdrawn", G_CALLBACK (gin_dialog_close), alert,
                           G_CONNECT_SWAPPED);
}

void
gin_guest_question_watch (GtkWidget *window, GinOpenTables *tables)
{
  g_signal_connect_object (tables, "asked", G_CALLBACK (on_asked), window, G_CONNECT_SWAPPED);
}
