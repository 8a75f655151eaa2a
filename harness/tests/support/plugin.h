#pragma once

/* The path of a plugin that make/plugins.mk builds. Do not free it. */
const char *test_plugin(const char *name);
