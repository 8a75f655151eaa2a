#pragma once

#include "hunt/elf_image.h"
#include "tests/support/test.h"

/* Writes the file at test_path(name), with the folders on the way. */
static inline void elf_sample_write(const char *name, const struct elf_sample *sample)
{
	assert_ok(elf_image_write(test_path(name), sample));
}
