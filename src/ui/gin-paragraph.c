#include "ui/gin-paragraph.h"

/* The font keeps these, while each widget's context would work them out again. */
static PangoFontMetrics *
get_metrics (GtkWidget *label)
{
  PangoContext *context = gtk_widget_get_pango_context (label);
  g_autoptr (PangoFont) font =
      pango_context_load_font (context, pango_context_get_font_description (context));

  return pango_font_get_metrics (font, NULL);
}

static int
unwrapped_width (GtkLabel *label)
{
  g_autoptr (PangoLayout) layout = pango_layout_copy (gtk_label_get_layout (label));
  int width = 0;

  pango_layout_set_width (layout, -1);
  pango_layout_get_size (layout, &width, NULL);
  return width;
}

static void
measure_width (GtkLabel *label, int letter, int *minimum, int *natural)
{
  const int most = gtk_label_get_max_width_chars (label);
  const int wanted = most >= 0 ? letter * most : unwrapped_width (label);

  *natural = PANGO_PIXELS_CEIL (wanted);
  *minimum = MIN (PANGO_PIXELS_CEIL (letter * gtk_label_get_width_chars (label)), *natural);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *label)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *label, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
    {
      GTK_WIDGET_GET_CLASS (label)->measure (label, orientation, for_size, minimum, natural,
                                             minimum_baseline, natural_baseline);
      return;
    }

  PangoFontMetrics *metrics = get_metrics (label);
  const int letter = MAX (pango_font_metrics_get_approximate_char_width (metrics),
                          pango_font_metrics_get_approximate_digit_width (metrics));

  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = PANGO_PIXELS_FLOOR (pango_font_metrics_get_ascent (metrics)
                                              + pango_font_metrics_get_descent (metrics));
  else
    measure_width (GTK_LABEL (label), letter, minimum, natural);
  pango_font_metrics_unref (metrics);
}

static void
measure_line (GtkWidget *label, GtkOrientation orientation, int for_size, int *minimum,
              int *natural, int *minimum_baseline, int *natural_baseline)
{
  measure (label, orientation, -1, minimum, natural, minimum_baseline, natural_baseline);
}

static void
allocate (GtkWidget *label, int width, int height, int baseline)
{
  GTK_WIDGET_GET_CLASS (label)->size_allocate (label, width, height, baseline);
}

void
gin_paragraph_attach (GtkLabel *label)
{
  /* A word longer than the least width must be able to break. */
  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_widget_set_layout_manager (GTK_WIDGET (label),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}

void
gin_paragraph_set_text (GtkLabel *label, const char *text)
{
  if (g_str_equal (gtk_label_get_text (label), text))
    return;

  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  for (const char *space = strchr (text, ' '); space != NULL; space = strchr (space + 1, ' '))
    if (g_ascii_isdigit (space[1]))
      {
        PangoAttribute *glue = pango_attr_allow_breaks_new (FALSE);

        glue->start_index = (guint) (space - text);
        glue->end_index = glue->start_index + 2;
        pango_attr_list_insert (attributes, glue);
      }
  gtk_label_set_label (label, text);
  gtk_label_set_attributes (label, attributes);
}

void
gin_paragraph_attach_line (GtkLabel *label)
{
  g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 1, "max-width-chars", 1,
                NULL);
  gtk_widget_set_layout_manager (GTK_WIDGET (label),
                                 gtk_custom_layout_new (NULL, measure_line, allocate));
}
