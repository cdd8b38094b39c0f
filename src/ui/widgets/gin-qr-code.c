#include "ui/widgets/gin-qr-code.h"

#include <qrencode.h>

enum
{
  /* The blank margin that the standard asks for, in modules. */
  QUIET_ZONE = 4,
  SIZE = 185,
};

struct _GinQrCode
{
  GtkWidget parent_instance;

  QRcode *code; /* or NULL */
};

G_DEFINE_FINAL_TYPE (GinQrCode, gin_qr_code, GTK_TYPE_WIDGET)

void
gin_qr_code_set_text (GinQrCode *self, const char *text)
{
  g_return_if_fail (GIN_IS_QR_CODE (self));

  g_clear_pointer (&self->code, QRcode_free);
  self->code = QRcode_encodeString (text, 0, QR_ECLEVEL_M, QR_MODE_8, TRUE);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Each module is a whole number of pixels, so that its edges are sharp. */
static void
snapshot_code (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const QRcode *code = GIN_QR_CODE (widget)->code;

  if (code == NULL)
    return;

  const int module = SIZE / (code->width + 2 * QUIET_ZONE);
  const int margin = (SIZE - module * code->width) / 2;
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, SIZE, SIZE));

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  for (int row = 0; row < code->width; row++)
    for (int column = 0; column < code->width; column++)
      if (code->data[row * code->width + column] & 1)
        cairo_rectangle (cr, margin + column * module, margin + row * module, module, module);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);
  cairo_destroy (cr);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&GIN_QR_CODE (object)->code, QRcode_free);
  G_OBJECT_CLASS (gin_qr_code_parent_class)->finalize (object);
}

static void
gin_qr_code_class_init (GinQrCodeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = snapshot_code;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
gin_qr_code_init (GinQrCode *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), SIZE, SIZE);
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}
