/*
 * Each child leads its own process group, so that its descendants can be killed with it, and writes
 * to files in memory, so that nothing waits on a pipe that a descendant has kept open.
 */
#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"

/* How often running children are checked against their limits. */
#define WATCH_NANOSECONDS 20000000
#define STATUS_NOT_STARTED 127
#define KEPT_OF_A_FLOOD (64 * KIB)

struct child {
	pid_t pid; /* while it runs */
	bool ended, timed_out, flooded;
	int output, errors;
	double deadline;
	struct process_result result;
};

struct pool {
	struct child *children;
	size_t delivered, started, running;
	sigset_t awaited, former_mask;
};

/* The terminal's signals do not reach the children's groups, so the pool takes them first. */
static void pool_create(struct pool *pool, size_t count)
{
	static const int endings[] = { SIGINT, SIGTERM, SIGHUP };

	pool->children = memory_allocate(count, sizeof(*pool->children));
	signal(SIGCHLD, SIG_DFL);
	sigemptyset(&pool->awaited);
	sigaddset(&pool->awaited, SIGCHLD);
	for (size_t i = 0; i < ARRAY_SIZE(endings); i++) {
		struct sigaction action;

		if (!sigaction(endings[i], NULL, &action) && action.sa_handler != SIG_IGN)
			sigaddset(&pool->awaited, endings[i]);
	}
	sigprocmask(SIG_BLOCK, &pool->awaited, &pool->former_mask);
}

static void pool_kill(const struct pool *pool)
{
	for (size_t i = pool->delivered; i < pool->started; i++)
		if (pool->children[i].pid > 0)
			kill(-pool->children[i].pid, SIGKILL);
}

static void pool_destroy(struct pool *pool)
{
	pool_kill(pool);
	for (size_t i = pool->delivered; i < pool->started; i++) {
		struct child *child = &pool->children[i];

		if (child->pid > 0)
			waitpid(child->pid, NULL, 0);
		file_close(&child->output);
		file_close(&child->errors);
		process_result_destroy(&child->result);
	}
	free(pool->children);
	sigprocmask(SIG_SETMASK, &pool->former_mask, NULL);
}

static bool prepare(const struct pool *pool, const struct child *child, const char *folder)
{
	int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);

	setpgid(0, 0);
	prctl(PR_SET_PDEATHSIG, SIGKILL);
	setrlimit(RLIMIT_CORE, &(struct rlimit){ 0 });
	sigprocmask(SIG_UNBLOCK, &pool->awaited, NULL);
	return dup2(nothing, STDIN_FILENO) >= 0 && dup2(child->output, STDOUT_FILENO) >= 0 &&
	       dup2(child->errors, STDERR_FILENO) >= 0 && !(folder && chdir(folder));
}

/* Closing `report` says that the child has started; writing errno to it, that it could not. */
static _Noreturn void become(const struct pool *pool, const struct child *child,
			     const struct process_request *request, int report)
{
	if (request->cpu_seconds)
		setrlimit(RLIMIT_CPU,
			  &(struct rlimit){ request->cpu_seconds, request->cpu_seconds + 1 });
	if (prepare(pool, child, request->folder)) {
		if (!request->arguments) {
			close(report);
			int status = request->function(request->context);
			fflush(NULL);
			_exit(status);
		}
		/* Ignored signals stay ignored across exec, so these are reset. */
		signal(SIGPIPE, SIG_DFL);
		if (request->ignores_broken_pipes)
			signal(SIGPIPE, SIG_IGN);
		signal(SIGXFSZ, SIG_DFL);
		execvpe(request->arguments[0], (char *const *)request->arguments,
			request->environment ? (char *const *)request->environment : environ);
	}
	UNUSED ssize_t written = write(report, &errno, sizeof(errno));
	_exit(STATUS_NOT_STARTED);
}

static struct error *start(struct pool *pool, const struct process_request *request)
{
	const char *name = request->arguments ? request->arguments[0] : "a child process";
	struct child *child = &pool->children[pool->started++];
	int report[2], cause;

	child->output = memfd_create("output", MFD_CLOEXEC);
	child->errors = memfd_create("errors", MFD_CLOEXEC);
	if (child->output < 0 || child->errors < 0 || pipe2(report, O_CLOEXEC))
		return error_from_errno("cannot run %s", name);
	fflush(NULL);
	child->pid = fork();
	if (!child->pid)
		become(pool, child, request, report[1]);
	cause = child->pid < 0 ? errno : 0;
	close(report[1]);
	bool failed = cause || read(report[0], &cause, sizeof(cause)) > 0;
	close(report[0]);
	child->deadline = request->seconds > 0 ? clock_seconds() + request->seconds : 0;
	pool->running++;
	errno = cause;
	return failed ? error_from_errno("cannot run %s", name) : NULL;
}

static size_t size_of(int descriptor)
{
	struct stat status;

	return fstat(descriptor, &status) ? 0 : (size_t)status.st_size;
}

static void collect(int *descriptor, size_t most, struct buffer *contents)
{
	size_t size = MIN(size_of(*descriptor), most);
	ssize_t got = pread(*descriptor, buffer_extend(contents, size), size, 0);

	contents->count = MAX(got, 0);
	file_close(descriptor);
}

static double seconds_of(struct timeval time)
{
	return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static void reap(struct child *child)
{
	struct process_result *result = &child->result;
	struct rusage usage = { 0 };
	int status = 0;

	wait4(child->pid, &status, 0, &usage);
	child->pid = 0;
	child->ended = true;
	child->timed_out |= WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU;
	result->end = child->timed_out			      ? PROCESS_TIMED_OUT
		      : child->flooded || WIFSIGNALED(status) ? PROCESS_SIGNALLED
							      : PROCESS_EXITED;
	result->code = child->flooded	     ? SIGXFSZ
		       : WIFSIGNALED(status) ? WTERMSIG(status)
					     : WEXITSTATUS(status);
	result->cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
	result->peak_bytes = (u64)usage.ru_maxrss * KIB;
	size_t most = child->flooded ? KEPT_OF_A_FLOOD : PROCESS_OUTPUT_LIMIT;
	collect(&child->output, most, &result->output);
	collect(&child->errors, most, &result->errors);
}

/* The child is not reaped until its group is killed, so that its id cannot have been reused. */
static bool end_if_due(struct child *child)
{
	siginfo_t info = { 0 };
	bool alive = !waitid(P_PID, child->pid, &info, WEXITED | WNOHANG | WNOWAIT) && !info.si_pid;

	child->timed_out = alive && child->deadline && clock_seconds() > child->deadline;
	child->flooded = size_of(child->output) + size_of(child->errors) > PROCESS_OUTPUT_LIMIT;
	if (alive && !child->timed_out && !child->flooded)
		return false;
	kill(-child->pid, SIGKILL);
	kill(child->pid, SIGKILL);
	reap(child);
	return true;
}

static void await_any(struct pool *pool)
{
	for (size_t before = pool->running; pool->running == before;) {
		for (size_t i = pool->delivered; i < pool->started; i++)
			if (pool->children[i].pid)
				pool->running -= end_if_due(&pool->children[i]);
		struct timespec pause = { 0, pool->running == before ? WATCH_NANOSECONDS : 0 };
		int caught = sigtimedwait(&pool->awaited, NULL, &pause);

		if (caught > 0 && caught != SIGCHLD) {
			pool_kill(pool);
			sigprocmask(SIG_UNBLOCK, &pool->awaited, NULL);
			raise(caught);
		}
	}
}

struct error *process_run_all(const struct process_request *requests, size_t count, size_t jobs,
			      process_finished *finished, void *context)
{
	CLEANUP(pool_destroy) struct pool pool = { 0 };

	pool_create(&pool, count);
	jobs = MIN(MAX(jobs, 1), PROCESS_JOB_LIMIT);
	while (pool.delivered < count) {
		struct child *next = &pool.children[pool.delivered];

		if (next->ended) {
			TRY(finished(context, pool.delivered, &next->result));
			process_result_destroy(&next->result);
			pool.delivered++;
		} else if (pool.started < count && pool.running < jobs) {
			TRY(start(&pool, &requests[pool.started]));
		} else {
			await_any(&pool);
		}
	}
	return NULL;
}

static struct error *keep_result(void *context, UNUSED size_t index, struct process_result *result)
{
	*(struct process_result *)context = *result;
	*result = (struct process_result){ 0 };
	return NULL;
}

struct error *process_run(const struct process_request *request, struct process_result *result)
{
	*result = (struct process_result){ 0 };
	return process_run_all(request, 1, 1, keep_result, result);
}

void process_describe_end(const struct process_result *result, struct buffer *out)
{
	if (result->end == PROCESS_TIMED_OUT)
		buffer_append_text(out, "timed out");
	else if (result->end == PROCESS_SIGNALLED)
		buffer_format(out, "crashed (signal %d, %s)", result->code,
			      strsignal(result->code));
	else
		buffer_format(out, "exited with status %d", result->code);
}

void process_result_destroy(struct process_result *result)
{
	buffer_destroy(&result->output);
	buffer_destroy(&result->errors);
}
