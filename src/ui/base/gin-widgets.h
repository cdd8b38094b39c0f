/* Small things that several widgets need. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#define GIN_RESOURCE_BASE "/gin-rummy"
#define GIN_RESOURCE(name) GIN_RESOURCE_BASE "/" name

/* Whether the window's focus is on @widget or inside it, even while the window is not active. */
bool gin_widget_holds_focus (GtkWidget *widget);

/* Whether the focus of @widget's window is in an open menu. */
bool gin_widget_focus_is_in_menu (GtkWidget *widget);

/* Whether any of @widget lies within its window. */
bool gin_widget_is_in_sight (GtkWidget *widget);

/* The window that @widget is in, or that its dialog is over, however many lie between. */
GtkWindow *gin_widget_get_main_window (GtkWidget *widget);

/* Hands the focus back to the table, if it is inside @widget. */
void gin_widget_return_focus (GtkWidget *widget);

/* Shows or hides @widget, without taking the focus away with it. */
void gin_widget_show_safely (GtkWidget *widget, bool visible);

void gin_widget_set_label (GtkWidget *widget, const char *label);
void gin_widget_set_css_class (GtkWidget *widget, const char *name, bool set);

/* Unparents all children: the whole of dispose for most composite widgets. */
void gin_widget_remove_children (GtkWidget *widget);

/* Keeps @target_property in step with a model's property. */
void gin_bind (gpointer model, const char *property, gpointer target, const char *target_property);

/* Each of these follows a model's property. */
void gin_bind_visible (gpointer model, const char *property, GtkWidget *widget);
void gin_bind_visible_if_text (gpointer model, const char *property, GtkWidget *widget);
void gin_bind_css_class (gpointer model, const char *property, GtkWidget *widget);
void gin_bind_accessible_label (gpointer model, const char *property, GtkWidget *widget);

/* Dims a button that is of no use now. It keeps the focus, and a press can still say why. */
void gin_bind_available (gpointer model, const char *property, GtkWidget *button);

/* A label that screen readers skip, for part of an item whose own label says everything. */
GtkWidget *gin_silent_label_new (const char *text, const char *css_class);

/* The same, following @property of @item. */
GtkWidget *gin_bound_label_new (gpointer item, const char *property, const char *css_class);

/* The least size that would do for any one child of @widget. */
int gin_widget_largest_child (GtkWidget *widget, GtkOrientation orientation);

/* Lets the label that @button has now take several lines. */
void gin_check_button_wrap (GtkCheckButton *button);

/* Shows @text so that no line breaks between a word and its number, as in "Deadwood 36". */
void gin_label_set_text_with_numbers (GtkLabel *label, const char *text);

/* For opening another program, with the environment that the user gave this one. */
GAppLaunchContext *gin_widget_new_launch_context (GtkWidget *widget);
