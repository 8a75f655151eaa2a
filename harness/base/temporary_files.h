/*
 * Temporary files and folders that an interrupt must not leave behind. A signal handler can reach
 * only global state, so this holds the one list of the process.
 */
#pragma once

#include "base/common.h"

/* Makes SIGINT, SIGTERM and SIGHUP remove the temporary files and say so, before they end the
 * process. */
void temporary_files_remove_on_signal(void);

/* The path is copied. A forked child removes only what it has added itself. */
void temporary_files_add(const char *path);
void temporary_files_forget(const char *path);
bool temporary_files_have(const char *path);

/* mkdtemp(), and the folder is added. */
bool temporary_files_make_folder(char *template);
