/* Errors as objects. A function that can fail returns one, or NULL; the caller owns it. */
#pragma once

#include "base/common.h"

enum error_kind {
	ERROR_USAGE,  /* the request is wrong, or asks for what the input lacks */
	ERROR_INPUT,  /* a file is malformed */
	ERROR_LIMIT,  /* a stated limit is passed */
	ERROR_SYSTEM, /* a system call, library or engine failed */
	ERROR_DAMAGE, /* part of a capture is lost; the rest is usable */
};

struct error {
	enum error_kind kind;
	char *message; /* place, then cause. It may quote input: escape it for display */
};

#define NEW_ERROR __attribute__((returns_nonnull, warn_unused_result))

NEW_ERROR PRINTF(2, 3) struct error *error_create(enum error_kind kind, const char *format, ...);

/* "PATH: byte offset OFFSET: message" */
NEW_ERROR PRINTF(4, 5) struct error *error_at_offset(enum error_kind kind, const char *path,
						     u64 offset, const char *format, ...);

/* "PATH:LINE: message", or "PATH: message" for line 0 */
NEW_ERROR PRINTF(4, 5) struct error *error_at_line(enum error_kind kind, const char *path,
						   size_t line, const char *format, ...);

/* "message: what errno says" */
NEW_ERROR PRINTF(1, 2) struct error *error_from_errno(const char *format, ...);

/* Puts "context: " before the message. NULL stays NULL. */
PRINTF(2, 3) struct error *error_prefix(struct error *error, const char *format, ...);

void error_destroy(struct error *error);
DEFINE_CLEANUP(error)

/* Returns from the calling function if the call fails. */
#define TRY(call) \
	do { \
		struct error *failure_ = (call); \
		if (unlikely(failure_)) \
			return failure_; \
	} while (0)
