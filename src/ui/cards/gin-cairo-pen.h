/* The pen that draws the cards' art with Cairo. */
#pragma once

#include "art/gin-pen.h"

#include <cairo.h>

typedef struct
{
  GinPen pen;
  cairo_t *cr;
} GinCairoPen;

GinCairoPen gin_cairo_pen (cairo_t *cr);

void gin_cairo_set_paint (cairo_t *cr, GinPaint paint);
void gin_cairo_add_rounded (cairo_t *cr, double x, double y, double width, double height,
                            double radius);
