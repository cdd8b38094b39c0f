/* The sentences about syncing. */
#pragma once

#include "model/base/gin-row.h"
#include "model/history/gin-sync.h"
#include "store/gin-sync-merge.h"

/* What turning it on means. */
GPtrArray *gin_sync_about_rows (void);

/* What to enter on another device, with the key spelled out. */
GPtrArray *gin_account_rows (const GinAccount *account);

const char *gin_sync_key_describe_error (GinNetError net_error);

char *gin_sync_describe_merge (const GinSyncMergeCounts *counts);

/* A NULL @error is an answer that made no sense. @on says that the key has worked before. */
char *gin_sync_describe_error (const GError *error, const GinAddress *server, bool on);

/* @last_error is the match store's, and may be NULL. */
char *gin_sync_describe_failure (const char *last_error);

/* Whether @error, which may be NULL, is the server's refusal with that code. */
bool gin_sync_error_is (const GError *error, const char *code);
