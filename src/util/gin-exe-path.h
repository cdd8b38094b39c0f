#pragma once

/* @path as seen from the folder of the running program, which is how a build that is not installed,
 * or an installation that has been moved, finds its files. An absolute one stays as it is. */
char *gin_exe_path (const char *path);
