/* The few shapes and words that are drawn straight onto the table. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* The colour of whatever asks to be noticed, here and in the style sheet. */
#define GIN_PAINT_GOLD ((GdkRGBA){ 0.96F, 0.76F, 0.07F, 1 })

/* @text in @widget's font, kept so that an animation does not shape it for each frame. It lasts
 * until the next call for that widget. */
PangoLayout *gin_paint_get_layout (GtkWidget *widget, const char *text);

graphene_size_t gin_paint_text_size (PangoLayout *layout);
void gin_paint_text (GtkSnapshot *snapshot, PangoLayout *layout, float x, float y, GdkRGBA color);

void gin_paint_rounded (GtkSnapshot *snapshot, graphene_rect_t bounds, float radius, GdkRGBA color);

/* A bar with round ends. */
void gin_paint_pill (GtkSnapshot *snapshot, graphene_rect_t bounds, GdkRGBA color);

/* A line inside the edge of @bounds. */
void gin_paint_outline (GtkSnapshot *snapshot, graphene_rect_t bounds, float radius, float width,
                        GdkRGBA color);

/* A word on a pill, standing on @foot but kept within @widget's width. */
void gin_paint_badge (GtkSnapshot *snapshot, GtkWidget *widget, const char *text,
                      graphene_point_t foot, bool bright);
