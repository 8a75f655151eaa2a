#include "base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "base/text.h"

#define STAMP_ATTRIBUTE "user.perfreplay"
#define STAMP_SIZE 128
#define SIGNATURE_REACH 512

static bool same_file(const struct stat *a, const struct stat *b)
{
	return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool stat_path(const char *path, int dash, struct stat *status)
{
	return !(strcmp(path, "-") ? stat(path, status) : fstat(dash, status));
}

static bool is_open_as(const char *path, int descriptor)
{
	struct stat named, opened;

	return !stat(path, &named) && !fstat(descriptor, &opened) && same_file(&named, &opened);
}

bool output_is_stdout(const char *path)
{
	return !strcmp(path, "-") ||
	       (strcmp(path, "/dev/null") != 0 && is_open_as(path, STDOUT_FILENO));
}

/* A link in /proc stands for an open file, and its text is only a description. */
static bool is_in_proc(const char *path)
{
	AUTO_FREE char *copy = memory_copy_text(path);
	struct statfs system;

	return !statfs(dirname(copy), &system) && system.f_type == PROC_SUPER_MAGIC;
}

struct error *output_follow_links(const char *path, char **target)
{
	AUTO_FREE char *at = memory_copy_text(path);
	char text[PATH_MAX];
	ssize_t size;

	for (int links = 0; (size = readlink(at, text, sizeof(text))) > 0 && !is_in_proc(at);) {
		AUTO_FREE char *link = at;
		int folder = *text == '/' ? 0 : text_base_name(link) - link;

		at = memory_format("%.*s%.*s", folder, link, (int)size, text);
		if (++links > MAXSYMLINKS) {
			errno = ELOOP;
			return error_from_errno("cannot write %s", path);
		}
	}
	*target = TAKE(at);
	return NULL;
}

bool output_is_stream(const char *path)
{
	AUTO_FREE char *target = NULL;
	struct stat status;

	if (output_is_stdout(path))
		return true;
	error_destroy(output_follow_links(path, &target));
	return target && !lstat(target, &status) && !S_ISREG(status.st_mode) &&
	       !S_ISDIR(status.st_mode);
}

mode_t output_mode_like(const char *source)
{
	mode_t mode = S_IRUSR | S_IWUSR;
	struct stat status;

	if (!stat_path(source, STDIN_FILENO, &status) || !S_ISREG(status.st_mode))
		return mode;
	/* The copy may get another group, so its group may read only what everybody may. */
	return status.st_mode & S_IROTH ? mode | (status.st_mode & DEFFILEMODE) : mode;
}

/* The size and time make a stamp stale once anything else has written to the file. */
static int format_stamp(char *stamp, const char *command, const struct stat *status)
{
	return snprintf(stamp, STAMP_SIZE, "%.32s %jd %jd.%09ld", command,
			(intmax_t)status->st_size, (intmax_t)status->st_mtim.tv_sec,
			status->st_mtim.tv_nsec);
}

bool output_has_stamp(const char *path)
{
	return getxattr(path, STAMP_ATTRIBUTE, NULL, 0) > 0;
}

bool output_is_own(const char *path, const struct output_rules *rules)
{
	CLEANUP(file_close) int descriptor = -1;
	char found[STAMP_SIZE] = "", current[STAMP_SIZE], head[SIGNATURE_REACH + 1] = "";
	struct stat status;

	error_destroy(file_open_regular(path, &descriptor));
	if (fstat(descriptor, &status))
		return false;
	if (!status.st_size)
		return true;
	if (fgetxattr(descriptor, STAMP_ATTRIBUTE, found, sizeof(found) - 1) > 0) {
		format_stamp(current, rules->command, &status);
		return !strcmp(found, current);
	}
	if (rules->recognise)
		return rules->recognise(path);
	return rules->signature && read(descriptor, head, SIGNATURE_REACH) > 0 &&
	       strstr(head, rules->signature);
}

struct error *output_keep_old(const char *path, struct notes *notes)
{
	AUTO_FREE char *old = memory_format("%s.old", path);

	for (unsigned number = 2; file_exists(old); number++) {
		free(old);
		old = memory_format("%s.old.%u", path, number);
	}
	if (rename(path, old))
		return error_from_errno("cannot keep %s as %s", path, old);
	if (notes)
		notes_add(notes, "what was at %s is kept as %s", path, old);
	return NULL;
}

static bool is_inside(const char *path, const char *folder)
{
	AUTO_FREE char *inner = realpath(path, NULL);
	AUTO_FREE char *outer = realpath(folder, NULL);

	return inner && outer && text_starts_with(inner, outer) && inner[strlen(outer)] == '/';
}

struct error *output_refuse_inputs(const char *path, const struct output_rules *rules)
{
	struct stat written, read;

	if (!stat_path(path, STDOUT_FILENO, &written) || !S_ISREG(written.st_mode))
		return NULL;
	for (size_t i = 0; i < rules->input_count; i++) {
		const char *input = rules->inputs[i];

		if (input && stat_path(input, STDIN_FILENO, &read) &&
		    (same_file(&read, &written) ||
		     (is_inside(path, input) && !output_is_own(path, rules))))
			return error_create(ERROR_USAGE, "%s is the input: name another output",
					    strcmp(path, "-") ? path : "standard output");
	}
	return NULL;
}

static struct error *open_regular(struct output *output)
{
	const struct output_rules *rules = &output->rules;
	const char *path = output->name;
	mode_t mode = rules->mode ?: DEFFILEMODE;
	AUTO_FREE char *target = NULL;
	struct stat status;

	TRY(output_follow_links(path, &target));
	if (file_is_folder(target) || text_ends_with(target, "/")) {
		errno = EISDIR;
		return error_from_errno("cannot write %s", path);
	}
	if (!stat(target, &status)) {
		if (eaccess(target, W_OK))
			return error_from_errno("cannot write %s", path);
		if (rules->foreign == FOREIGN_REFUSE && !output_is_own(target, rules))
			return error_create(ERROR_USAGE, "%s exists, and %s did not write it", path,
					    rules->command);
		mode &= status.st_mode;
	} else if (errno != ENOENT) {
		return error_from_errno("cannot write %s", path);
	}
	if (rules->make_parents)
		TRY(file_make_parents(target));
	TRY(atomic_file_create_with_mode(&output->file, target, mode));
	output->stream = output->file.stream;
	return NULL;
}

static struct error *open_stream(struct output *output)
{
	const char *path = output->name;

	/* The process's own streams are shared, not opened again, to keep one file position. */
	output->device = output_is_stdout(path)		   ? stdout
			 : is_open_as(path, STDERR_FILENO) ? stderr
							   : fopen(path, "ae");
	if (!output->device)
		return error_from_errno("cannot write %s", path);
	output->stream = output->device;
	if (!output->rules.seekable)
		return NULL;
	output->stream = output->spool = file_temporary_stream();
	return output->spool ? NULL : error_from_errno("cannot make a temporary file for %s", path);
}

struct error *output_open(struct output *output, const char *path, const struct output_rules *rules)
{
	*output = (struct output){ .rules = *rules, .name = memory_copy_text(path) };
	if (!*path)
		return error_create(ERROR_USAGE, "the name of the output is empty");
	TRY(output_refuse_inputs(path, rules));
	return output_is_stream(path) ? open_stream(output) : open_regular(output);
}

/* Finds whether missing folders could be made, without making them. */
static struct error *check_parents(const char *path)
{
	AUTO_FREE char *copy = memory_copy_text(path);
	char *folder = dirname(copy);

	while (access(folder, F_OK) && errno == ENOENT && strcmp(folder, ".") != 0)
		folder = dirname(folder);
	AUTO_FREE char *inside = memory_format("%s/.", folder);
	return eaccess(inside, W_OK) ? error_from_errno("cannot write %s", path) : NULL;
}

struct error *output_check(const char *path, const struct output_rules *rules)
{
	CLEANUP(output_destroy) struct output output = { 0 };

	if (rules->make_parents && *path && !output_is_stdout(path) && !file_exists(path))
		return check_parents(path);
	if (!output_is_stream(path))
		return output_open(&output, path, rules);
	if (!output_is_stdout(path) && eaccess(path, W_OK))
		return error_from_errno("cannot write %s", path);
	return output_refuse_inputs(path, rules);
}

static struct error *commit_stream(struct output *output)
{
	char block[BUFSIZ];

	if (output->spool) {
		if (fflush(output->spool) || ferror(output->spool))
			return error_from_errno("cannot write a temporary file for %s",
						output->name);
		rewind(output->spool);
		for (size_t size; (size = fread(block, 1, sizeof(block), output->spool)) &&
				  fwrite(block, size, 1, output->device);)
			continue;
	}
	if (fflush(output->device) || ferror(output->device))
		return error_from_errno("cannot write %s", output->name);
	return NULL;
}

struct error *output_commit(struct output *output)
{
	const struct output_rules *rules = &output->rules;
	const char *target = output->file.path;
	char stamp[STAMP_SIZE];
	struct stat status;

	if (output->device)
		return commit_stream(output);
	if (fflush(output->stream) || ferror(output->stream) ||
	    fstat(fileno(output->stream), &status))
		return error_from_errno("cannot write %s", output->name);
	/* Where attributes cannot be stored, the next run keeps a file that it could replace. */
	fsetxattr(fileno(output->stream), STAMP_ATTRIBUTE, stamp,
		  format_stamp(stamp, rules->command, &status), 0);
	if (rules->foreign != FOREIGN_REPLACE && file_exists(target) &&
	    !output_is_own(target, rules) && !file_same_bytes(target, output->file.temporary))
		TRY(output_keep_old(target, rules->notes));
	return atomic_file_commit(&output->file);
}

void output_destroy(struct output *output)
{
	if (output->device && output->device != stdout && output->device != stderr)
		fclose(output->device);
	if (output->spool)
		fclose(output->spool);
	atomic_file_destroy(&output->file);
	free(output->name);
	*output = (struct output){ 0 };
}

struct error *output_write(const char *path, const struct output_rules *rules, struct span bytes)
{
	CLEANUP(output_destroy) struct output output = { 0 };

	TRY(output_open(&output, path, rules));
	if (bytes.size)
		fwrite(bytes.bytes, 1, bytes.size, output.stream);
	return output_commit(&output);
}
