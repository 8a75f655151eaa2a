/* Compiling and dumping scenarios in tests. Each of these fails the test if its call does. */
#pragma once

#include "format/capture.h"
#include "scenario/scenario.h"

/* Compiles the text, after a `format` line, to test_path(name), and gives that path. */
const char *test_scenario(const char *name, const char *text, const struct schema *schema);

/* With payloads kept. */
struct capture *test_capture_open(const char *path, const struct schema *schema);

/* Dumps the whole capture, damaged or not. The caller frees the text. */
char *test_dump(const char *path, const struct schema *schema);

/* Holds that the events, records and payloads are the same, compressed wrappers aside. */
void assert_same_records(const char *path, const char *other_path, const struct schema *schema);

/* Holds that the capture's dump compiles to the same records and features. */
void assert_round_trip(const char *path, const struct schema *schema);
