/* Dialogs and alerts: windows of their own before libadwaita 1.5, and inside the main one since. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

/* Shows @content, which brings its own header bar, as a modal dialog. Escape closes it. */
void gin_dialog_present (GtkWidget *parent, GtkWidget *content, const char *title, int width,
                         int height, GtkWidget *focus);

/* Whether a dialog lies inside @window. One in a window of its own takes the keys by itself. */
bool gin_dialog_is_open (AdwApplicationWindow *window);

/* Closes every dialog over @window, as Escape would. */
void gin_dialog_close_all (AdwApplicationWindow *window);

/* Closes the dialog that @content is in. */
void gin_dialog_close (GtkWidget *content);

typedef struct
{
  const char *id;
  const char *label;
  AdwResponseAppearance appearance;
} GinAlertResponse;

typedef struct
{
  const char *heading;
  const char *body; /* plain text */
  /* The first is the safe one, which Escape gives. The list ends at one with no id. */
  GinAlertResponse responses[4];
  const char *default_id;
} GinAlert;

/* Calls @callback, if any, as `void callback (GtkWidget *parent, const char *id)`. Returns the
 * dialog, which the parent owns. */
GtkWidget *gin_alert_present (GtkWidget *parent, const GinAlert *alert, GCallback callback);

/* Shows the About dialog with the given properties, which end in NULL. */
G_GNUC_NULL_TERMINATED void gin_about_present (GtkWidget *parent, const char *property, ...);
