/* What every unit test includes: cmocka, and assertions about errors. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/error.h"

#define assert_ok(call) test_expect(call, NULL, __FILE__, __LINE__)
/* The call fails, and its message holds `words`. */
#define assert_fails(call, words) test_expect(call, words, __FILE__, __LINE__)

/* Declares a test. cmocka passes it a state that these tests do not use. */
#define TEST(name) static void name(void **state __attribute__((unused)))

void test_expect(struct error *error, const char *words, const char *file, int line);

/* The path of `name` in a folder that is removed when the test program ends. Do not free it. */
const char *test_path(const char *name);

/* Writes a file at test_path(name), and gives that path. */
const char *test_file(const char *name, const void *bytes, size_t size);
