/* The player's store: each seat held at an online table, with all that is needed to return to it.
 * The app and the command line share it, so a seat in use is locked. */
#pragma once

#include "net/protocol/gin-invitation.h"
#include "net/protocol/gin-request.h"

typedef enum
{
  GIN_ROLE_GUEST,
  GIN_ROLE_HOST,
  GIN_ROLE_HOST_HERE,     /* and runs the server too */
  GIN_ROLE_HOST_INTERNET, /* and has the router forward a port to it as well */
} GinRole;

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
  gint64 used_at;      /* in seconds since 1970 */
  gint64 expires_at;   /* likewise, until when the table is kept if nobody plays; or 0 */
} GinBookmark;

static inline bool
gin_bookmark_runs_server (const GinBookmark *bookmark)
{
  return bookmark->role >= GIN_ROLE_HOST_HERE;
}

#define GIN_TYPE_BOOKMARKS (gin_bookmarks_get_type ())
G_DECLARE_FINAL_TYPE (GinBookmarks, gin_bookmarks, GIN, BOOKMARKS, GObject)

/* The file is opened when it is first needed. A NULL @folder is the user's data folder. */
GinBookmarks *gin_bookmarks_new (const char *folder);
const char *gin_bookmarks_get_folder (GinBookmarks *self);

/* Whether the file, if there is one, can be read. */
bool gin_bookmarks_check (GinBookmarks *self, GError **error);
/* Every GinBookmark, the last used first; none if the file cannot be read. */
GArray *gin_bookmarks_list (GinBookmarks *self);

bool gin_bookmarks_save (GinBookmarks *self, const GinBookmark *bookmark, GError **error);
void gin_bookmarks_forget (GinBookmarks *self, const GinBookmark *bookmark);

/* Makes @bookmark, or none if it is NULL, the one that is on screen. */
void gin_bookmarks_set_on_screen (GinBookmarks *self, const GinBookmark *bookmark);

/* Locks the seat until the returned descriptor is closed, or the process ends however it ends. */
int gin_bookmarks_lock (GinBookmarks *self, const GinBookmark *bookmark);
bool gin_bookmarks_is_in_use (GinBookmarks *self, const GinBookmark *bookmark);
