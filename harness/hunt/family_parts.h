/* Pieces of grammar that families in several files use. */
#pragma once

#include "hunt/families.h"

/* clang-format off */
#define HEAD "format: 1\nmachine: $machine\nfile: {$file}\nevents: $events\n"
#define THREADS \
	"threads:\n" \
	"  - {tid: 5000001, comm: app}\n" \
	"  - {tid: 5000002, pid: 5000001, comm: worker 1}\n" \
	"  - {tid: 5000003, pid: 5000001, comm: app}\n" \
	"  - {tid: 5000010, comm: other}\n"
#define FEW_RECORDS { "records", "<8..40*  - $record\n>|<40..100*  - $record\n>" }
#define ANY_STORAGE { "file", "|round_every: <2..12>|$storage|<byte_order: big|>" }
/* clang-format on */
