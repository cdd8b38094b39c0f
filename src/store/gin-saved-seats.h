/* The player's store: each seat held at an online table, with all that is needed to return to it.
 * The app and the command line share it, so a seat in use is locked. */
#pragma once

#include "net/protocol/gin-invitation.h"
#include "net/protocol/gin-request.h"
#include "store/gin-database.h"

typedef enum
{
  GIN_ROLE_GUEST,
  GIN_ROLE_HOST,
  GIN_ROLE_HOST_HERE,     /* and runs the server too */
  GIN_ROLE_HOST_INTERNET, /* and has the router forward a port to it as well */
} GinRole;

typedef enum
{
  GIN_TURN_UNKNOWN,
  GIN_TURN_OWN,
  GIN_TURN_OTHERS,
  GIN_TURN_MATCH_OVER,
} GinTurnState;

/* How the host has let browsers in. */
typedef enum
{
  GIN_BROWSERS_OFF,
  GIN_BROWSERS_ENCRYPTED,
  GIN_BROWSERS_UNENCRYPTED, /* only ever for the home network */
} GinBrowserAccess;

/* How a table stood when it was last seen. */
typedef struct
{
  const GinVariant *variant; /* NULL if it never was */
  int total;
  int rival_total;
  GinTurnState turn;
} GinTableSummary;

typedef struct
{
  GinInvitation table;
  GinRole role;
  GinSeed token;
  GinSeed secret;
  GinName name;
  GinName friend_name; /* empty until known */
  bool seated;         /* the server has given the seat */
  bool full;           /* and has no other to give */
  bool on_screen;      /* the app was showing it when it last ran */
  bool is_open;        /* or keeping it open behind another match */
  bool is_listed;      /* on the home network, while it waits for a guest */
  GinBrowserAccess browsers;
  guint16 page_port; /* for a table on the home network that has let them in; else 0 */
  GinTableSummary summary;
  gint64 used_at;    /* in seconds since 1970 */
  gint64 expires_at; /* likewise, until when the table is kept if nobody plays; or 0 */
} GinSavedSeat;

static inline bool
gin_saved_seat_runs_server (const GinSavedSeat *saved_seat)
{
  return saved_seat->role >= GIN_ROLE_HOST_HERE;
}

/* A name for the seat that gives nothing away. */
char *gin_saved_seat_get_id (const GinSavedSeat *seat);

#define GIN_TYPE_SAVED_SEATS (gin_saved_seats_get_type ())
G_DECLARE_FINAL_TYPE (GinSavedSeats, gin_saved_seats, GIN, SAVED_SEATS, GObject)

/* The file is opened when it is first needed. A NULL @folder is the user's data folder. */
GinSavedSeats *gin_saved_seats_new (const char *folder);
const char *gin_saved_seats_get_folder (GinSavedSeats *self);

/* Whether the file, if there is one, can be read. */
bool gin_saved_seats_check (GinSavedSeats *self, GError **error);
/* Every GinSavedSeat, the last used first; none if the file cannot be read. */
GArray *gin_saved_seats_list (GinSavedSeats *self);

bool gin_saved_seats_save (GinSavedSeats *self, const GinSavedSeat *seat, GError **error);
void gin_saved_seats_forget (GinSavedSeats *self, const GinSavedSeat *seat);

/* Makes @seat, or none if it is NULL, the one that is on screen. */
void gin_saved_seats_set_on_screen (GinSavedSeats *self, const GinSavedSeat *seat);

void gin_saved_seats_set_open (GinSavedSeats *self, const GinSavedSeat *seat, bool is_open);
void gin_saved_seats_save_summary (GinSavedSeats *self, const GinSavedSeat *seat);

/* For the friends, who are in the same file. NULL if it cannot be opened, or if there is none and
 * it is not to be @created. */
sqlite3 *gin_saved_seats_get_database (GinSavedSeats *self, bool created);

/* Locks the seat until the returned descriptor is closed, or the process ends however it ends. */
int gin_saved_seats_lock (GinSavedSeats *self, const GinSavedSeat *seat);
bool gin_saved_seats_is_in_use (GinSavedSeats *self, const GinSavedSeat *seat);
