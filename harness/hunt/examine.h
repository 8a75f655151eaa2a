/* Puts a trial to the readers of a hunt, and says what came of it. */
#pragma once

#include "hunt/trial.h"
#include "oracle/judgement.h"
#include "oracle/perf.h"

/* One perf, two perfs or an engine. */
struct readers {
	struct perf *reference;	   /* the first of two; or NULL */
	struct perf *tested;	   /* or NULL */
	const char *engine;	   /* or NULL */
	double seconds;		   /* for each run */
	struct option_list wanted; /* listed defects that fail all the same, under their names */
	const struct control_trial *control; /* if the trial is one: see hunt/known.c */
};

/* A trial takes a perf some 0.02 s of CPU time. It is given more only to confirm a hang. */
#define HANG_CPU_SECONDS 1
#define CONFIRMED_HANG_CPU_SECONDS 5

void readers_limit_cpu(const struct readers *readers, unsigned seconds);
bool readers_want(const struct readers *readers, const char *defect);

enum result {
	RESULT_AGREES,
	RESULT_UNANSWERED, /* refused by all, or there was nothing to hold the answer against */
	RESULT_KNOWN,	   /* listed defects explain it */
	RESULT_FAILS,
	RESULT_COUNT,
};

/* All zeros is ready to be filled. Its text is printable. */
struct examination {
	enum result result;
	struct buffer symptom; /* "differs", "crashed", a law's name; or the defects, if known */
	struct judgement judgement;

	/* What a case has to ask to show it. */
	bool own;		/* the query goes to perfreplay; else only to perf */
	struct buffer expected; /* the transcript that perf should give, if one is known */
};

/* The trial has been written to the folder. */
struct error *examine(const struct readers *readers, const struct trial *trial, const char *folder,
		      struct examination *examination);

/* The same for a clause of the engine contract, which needs no capture. */
struct error *examine_contract(const struct readers *readers, size_t clause,
			       struct examination *examination);

bool examination_hangs(const struct examination *examination);

void examination_destroy(struct examination *examination);

/* For laws. */

/* Sets the result and the symptom from the judgement. */
void examination_conclude(struct examination *examination);

/* If perfreplay answers the question and listed defects explain perf's answer, it is known. */
struct error *examination_consult_rules(const struct perf *perf, const struct question *question,
					struct examination *examination);
