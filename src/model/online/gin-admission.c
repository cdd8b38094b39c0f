#include "model/online/gin-admission.h"

#include "model/base/gin-words.h"
#include "util/gin-clock.h"
#include "util/gin-signal.h"

#include <string.h>

enum
{
  CARDS = 4,
  EXCHANGE_MS = 10 * 1000,
  ANSWER_MS = 2 * 60 * 1000,
};

/* The guest binds itself to a number before it hears the host's, so neither can choose the cards.
 */
typedef struct
{
  GinSeed commitment;
  GinName name;
} Opening;

typedef void (*Step) (GinAdmission *self);

struct _GinAdmission
{
  GObject parent_instance;
  GCancellable *cancellable;
  GIOStream *stream;
  GSource *deadline;
  GBytes *received;
  gsize wanted;
  Step next;

  Opening opening;
  GinSeed guests_number;
  GinSeed hosts_number;
  GinInvitation table;
};

G_DEFINE_FINAL_TYPE (GinAdmission, gin_admission, G_TYPE_OBJECT)

static guint compare_signal;
static guint ended_signal;

static void
end (GinAdmission *self, bool admitted)
{
  g_cancellable_cancel (self->cancellable);
  gin_timer_stop (&self->deadline);
  g_signal_emit (self, ended_signal, 0, (gboolean) admitted);
}

static gboolean
on_late (gpointer self)
{
  end (self, false);
  return G_SOURCE_REMOVE;
}

static void
allow_time (GinAdmission *self, guint milliseconds)
{
  gin_timer_stop (&self->deadline);
  self->deadline = gin_timer_start (milliseconds, on_late, self);
}

/* Whether a step can go on. After a cancellation @self may be gone. */
static bool
has_worked (gpointer self, const GError *error)
{
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    end (self, false);
  return error == NULL;
}

/* Each message is sent in one TLS record, and so comes whole. */
static void
on_read (GObject *input, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
      g_input_stream_read_bytes_finish (G_INPUT_STREAM (input), result, &error);

  if (!has_worked (data, error))
    return;

  g_autoptr (GinAdmission) self = g_object_ref (data);

  self->received = bytes;
  if (g_bytes_get_size (bytes) == self->wanted)
    self->next (self);
  else
    end (self, false);
}

static void
expect (GinAdmission *self, gsize size, Step next)
{
  self->wanted = size;
  self->next = next;
  g_input_stream_read_bytes_async (g_io_stream_get_input_stream (self->stream), size,
                                   G_PRIORITY_DEFAULT, self->cancellable, on_read, self);
}

static void
take (const GinAdmission *self, void *place)
{
  memcpy (place, g_bytes_get_data (self->received, NULL), self->wanted);
}

/* So little always fits in the socket's buffer. A failure shows at the next read. */
static void
send_bytes (const GinAdmission *self, const void *bytes, gsize size)
{
  g_pollable_output_stream_write_nonblocking (
      G_POLLABLE_OUTPUT_STREAM (g_io_stream_get_output_stream (self->stream)), bytes, size, NULL,
      NULL);
}

/* Anyone in between has another certificate, and so other cards. */
static void
show_cards (GinAdmission *self)
{
  const GinSeed numbers =
      gin_seed_hash ((const GinSeed[]){ self->guests_number, self->hosts_number }, 2);
  const GinSeed seed = gin_secret_derive (&numbers, self->table.server.pin.text);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  GinStream stream = gin_stream_start (&seed);

  for (int i = 0; i < CARDS; i++)
    {
      GinCards deck = GIN_DECK;

      for (int skipped = gin_stream_below (&stream, GIN_DECK_SIZE); skipped > 0; skipped--)
        gin_cards_pop (&deck);
      g_ptr_array_add (names, (gpointer) gin_words_card (gin_cards_first (deck)));
    }

  g_autofree char *cards = gin_words_list (names);

  allow_time (self, ANSWER_MS);
  g_signal_emit (self, compare_signal, 0, cards);
}

/* The guest's end */

static void
take_code (GinAdmission *self)
{
  GinCode code = { "" };

  take (self, code.text);
  end (self, g_str_is_ascii (code.text)
                 && gin_code_parse (code.text, &self->table.code) == GIN_NET_ERROR_NONE);
}

static void
reveal_number (GinAdmission *self)
{
  take (self, &self->hosts_number);
  send_bytes (self, &self->guests_number, sizeof self->guests_number);
  expect (self, GIN_CODE_LENGTH, take_code);
  show_cards (self);
}

static void
on_connected (GObject *client, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  GSocketConnection *connection =
      g_socket_client_connect_finish (G_SOCKET_CLIENT (client), result, &error);
  GinAdmission *self = data;

  if (!has_worked (data, error))
    return;
  self->stream = G_IO_STREAM (connection);
  self->table.server.pin =
      gin_fingerprint_of (g_tls_connection_get_peer_certificate (G_TLS_CONNECTION (
          g_tcp_wrapper_connection_get_base_io_stream (G_TCP_WRAPPER_CONNECTION (connection)))));
  send_bytes (self, &self->opening, sizeof self->opening);
  expect (self, sizeof self->hosts_number, reveal_number);
}

/* The cards will tell whose it is. */
static gboolean
accept_certificate (void)
{
  return TRUE;
}

static void
on_client_event (GSocketClient *client, GSocketClientEvent event, GSocketConnectable *place,
                 GIOStream *connection)
{
  if (event == G_SOCKET_CLIENT_TLS_HANDSHAKING)
    g_signal_connect (connection, "accept-certificate", G_CALLBACK (accept_certificate), NULL);
}

GinAdmission *
gin_admission_ask (const GinNearbyTable *table, const char *name)
{
  GinAdmission *self = g_object_new (GIN_TYPE_ADMISSION, NULL);
  g_autoptr (GSocketClient) client =
      g_object_new (G_TYPE_SOCKET_CLIENT, "tls", TRUE, "enable-proxy", FALSE, NULL);
  g_autoptr (GSocketConnectable) place =
      g_network_address_new (table->server.host, table->asking_port);

  self->table.server = table->server;
  self->guests_number = gin_seed_new_secret ();
  self->opening.commitment = gin_seed_hash (&self->guests_number, 1);
  g_strlcpy (self->opening.name.text, name, sizeof self->opening.name.text);
  g_signal_connect (client, "event", G_CALLBACK (on_client_event), NULL);
  g_socket_client_connect_async (client, place, self->cancellable, on_connected, self);
  return self;
}

const GinInvitation *
gin_admission_get_invitation (GinAdmission *self)
{
  g_return_val_if_fail (GIN_IS_ADMISSION (self), NULL);

  return &self->table;
}

/* The host's end */

static void
give_up (GinAdmission *self)
{
  end (self, false);
}

static void
check_number (GinAdmission *self)
{
  take (self, &self->guests_number);

  const GinSeed hash = gin_seed_hash (&self->guests_number, 1);
  const char *name = self->opening.name.text;

  if (!gin_seed_equal (&hash, &self->opening.commitment) || !g_utf8_validate (name, -1, NULL)
      || !gin_text_is_plain (name, GIN_MAX_NAME_CHARS))
    {
      give_up (self);
      return;
    }
  /* Nothing more is due, so this only tells when the guest has gone. */
  expect (self, 1, give_up);
  show_cards (self);
}

static void
answer_opening (GinAdmission *self)
{
  take (self, &self->opening);
  self->opening.name.text[sizeof self->opening.name.text - 1] = '\0';
  self->hosts_number = gin_seed_new_secret ();
  send_bytes (self, &self->hosts_number, sizeof self->hosts_number);
  expect (self, sizeof self->guests_number, check_number);
}

GinAdmission *
gin_admission_receive (GSocketConnection *connection, GTlsCertificate *certificate)
{
  GinAdmission *self = g_object_new (GIN_TYPE_ADMISSION, NULL);

  self->table.server.pin = gin_fingerprint_of (certificate);
  self->stream = g_tls_server_connection_new (G_IO_STREAM (connection), certificate, NULL);
  if (self->stream != NULL)
    expect (self, sizeof self->opening, answer_opening);
  return self;
}

const char *
gin_admission_get_guest (GinAdmission *self)
{
  g_return_val_if_fail (GIN_IS_ADMISSION (self), NULL);

  return self->opening.name.text;
}

void
gin_admission_admit (GinAdmission *self, const GinCode *code)
{
  g_return_if_fail (GIN_IS_ADMISSION (self));

  send_bytes (self, code->text, GIN_CODE_LENGTH);
}

static void
finalize (GObject *object)
{
  GinAdmission *self = GIN_ADMISSION (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  gin_timer_stop (&self->deadline);
  g_clear_object (&self->stream);
  G_OBJECT_CLASS (gin_admission_parent_class)->finalize (object);
}

static void
gin_admission_class_init (GinAdmissionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  compare_signal = GIN_SIGNAL (klass, "compare", 1, G_TYPE_STRING);
  ended_signal = GIN_SIGNAL (klass, "ended", 1, G_TYPE_BOOLEAN);
}

static void
gin_admission_init (GinAdmission *self)
{
  self->cancellable = g_cancellable_new ();
  allow_time (self, EXCHANGE_MS);
}
