/*
 * Temporary files and folders that an interrupt must not leave behind. A signal handler can reach
 * only global state, so this holds the one list of the process.
 */
#pragma once

#include "base/common.h"

/* Makes SIGINT, SIGTERM and SIGHUP remove the leftovers and say so, before they end the process. */
void leftovers_remove_on_signal(void);

/* The path is copied. A forked child removes only what it has added itself. */
void leftovers_add(const char *path);
void leftovers_forget(const char *path);

/* mkdtemp(), and the folder is added. */
bool leftovers_make_folder(char *template);
