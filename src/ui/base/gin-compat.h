/* Everything that differs between the oldest GTK and libadwaita that we support and the newest. */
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

typedef void (*GinFileChosen) (GtkWidget *parent, GFile *file);

/* Asks for a record to open, or with a @new_name for where to save one. Calls @callback only if a
 * file is chosen. */
void gin_choose_record_file (GtkWidget *parent, const char *title, const char *new_name,
                             GinFileChosen callback);

/* Speaks through GTK's own call, and returns false where there is none. */
bool gin_accessible_announce (GtkWidget *widget, const char *text);

/* Names the parts of a @widget that GTK or libadwaita has built. GTK 4.8 calls a nameless part by
 * its type, such as "GtkListBox", and 4.18 to 4.24 leave a menu's items with no name. */
void gin_widget_name_parts (GtkWidget *widget);

/* Leaves each icon button within @widget to its own name. Before 4.12 GTK makes the icon its label,
 * which is spoken first, as "GtkImage", and has the tooltip say the name again. */
void gin_widget_name_icons (GtkWidget *widget);

/* Makes sure that a slider's new value is spoken, which before GTK 4.14 it is not. */
void gin_range_speak_changes (GtkRange *range);

/* False if the desktop has animations off, or, from GTK 4.22, has Reduced Motion on. */
bool gin_widget_may_animate (GtkWidget *widget);

/* Gives @widget the style class "reduced-motion" while that is on. GTK's own media query for it is
 * an error in a style sheet before 4.22. */
void gin_widget_style_reduced_motion (GtkWidget *widget);

/* Whether we are in a Flatpak, which hides the desktop's programs and the player's files. */
bool gin_is_sandboxed (void);

GdkRGBA gin_widget_get_color (GtkWidget *widget);
