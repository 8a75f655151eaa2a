#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <sys/auxv.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/temporary_files.h"
#include "base/text.h"

#define READ_SIZE (64 * KIB)
#define OPEN_FOLDERS 16

static struct error *refuse_irregular(const char *path)
{
	struct stat status;

	if (!stat(path, &status) && !S_ISREG(status.st_mode))
		return error_create(ERROR_INPUT, "%s: not a regular file", path);
	return NULL;
}

struct error *file_open_regular(const char *path, int *descriptor)
{
	/* stat() comes first, because merely opening a device can have effects. */
	*descriptor = -1;
	TRY(refuse_irregular(path));
	*descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
	return *descriptor < 0 ? error_from_errno("%s", path) : NULL;
}

void file_close(int *descriptor)
{
	if (*descriptor >= 0)
		close(*descriptor);
	*descriptor = -1;
}

struct error *file_read(const char *path, size_t limit, struct buffer *contents)
{
	CLEANUP(file_close) int descriptor = -1;

	TRY(file_open_regular(path, &descriptor));
	for (size_t start = contents->count; contents->count - start <= limit;) {
		vector_reserve(contents, READ_SIZE);
		ssize_t got = read(descriptor, contents->items + contents->count, READ_SIZE);
		if (got <= 0)
			return got ? error_from_errno("%s", path) : NULL;
		contents->count += got;
	}
	return error_create(ERROR_LIMIT, "%s: larger than the limit of %zu bytes", path, limit);
}

bool file_same_bytes(const char *first, const char *second)
{
	CLEANUP(file_close) int a = -1, b = -1;
	char from_a[BUFSIZ], from_b[BUFSIZ];

	error_destroy(file_open_regular(first, &a));
	error_destroy(file_open_regular(second, &b));
	for (;;) {
		ssize_t size = read(a, from_a, BUFSIZ);

		if (size < 0 || read(b, from_b, BUFSIZ) != size ||
		    memcmp(from_a, from_b, size) != 0)
			return false;
		if (!size)
			return true;
	}
}

bool file_exists(const char *path)
{
	struct stat status;

	return !lstat(path, &status);
}

bool file_is_folder(const char *path)
{
	struct stat status;

	return !stat(path, &status) && S_ISDIR(status.st_mode);
}

struct error *file_list_folder(const char *path, struct arena *arena, struct strings *names)
{
	struct dirent **entries;
	int count = scandir(path, &entries, NULL, alphasort);

	if (count < 0)
		return error_from_errno("%s", path);
	for (int i = 0; i < count; i++) {
		if (entries[i]->d_name[0] != '.')
			vector_push(names, arena_copy_text(arena, entries[i]->d_name));
		free(entries[i]);
	}
	free(entries);
	return NULL;
}

struct error *file_make_parents(const char *path)
{
	AUTO_FREE char *copy = memory_copy_text(path);

	for (char *slash = copy; *slash && (slash = strchr(slash + 1, '/'));) {
		*slash = 0;
		if (mkdir(copy, ACCESSPERMS)) {
			int cause = errno == EEXIST ? ENOTDIR : errno;

			if (!file_is_folder(copy)) {
				errno = cause;
				return error_from_errno("cannot make the folder %s", copy);
			}
		}
		*slash = '/';
	}
	return NULL;
}

struct error *file_make_folder(const char *path)
{
	AUTO_FREE char *inside = memory_format("%s/", path);

	return file_make_parents(inside);
}

static int remove_entry(const char *path, UNUSED const struct stat *status, UNUSED int type,
			UNUSED struct FTW *walk)
{
	return remove(path);
}

struct error *file_remove_tree(const char *path)
{
	if (nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) && errno != ENOENT)
		return error_from_errno("cannot remove %s", path);
	temporary_files_forget(path);
	return NULL;
}

static char *temporary_template(void)
{
	return memory_format("%s/perfreplay-XXXXXX", getenv("TMPDIR") ?: P_tmpdir);
}

struct error *file_temporary_folder_create(char **path)
{
	AUTO_FREE char *name = temporary_template();

	if (!temporary_files_make_folder(name))
		return error_from_errno("cannot make the folder %s", name);
	*path = TAKE(name);
	return NULL;
}

void file_temporary_folder_destroy(char **path)
{
	if (*path)
		error_destroy(file_remove_tree(*path));
	free(TAKE(*path));
}

FILE *file_temporary_stream(void)
{
	AUTO_FREE char *name = temporary_template();
	int descriptor = mkostemp(name, O_CLOEXEC);

	if (descriptor < 0)
		return NULL;
	unlink(name);
	return memory_require(fdopen(descriptor, "w+"));
}

char *file_program_path(void)
{
	/* Unlike /proc/self/exe, this is there in a bare chroot too. */
	return realpath((const char *)getauxval(AT_EXECFN), NULL);
}

struct error *file_program_folder(char **path)
{
	AUTO_FREE char *program = file_program_path();

	if (!program)
		return error_from_errno("cannot find the running program");
	*path = memory_copy_text(dirname(program));
	return NULL;
}

struct error *atomic_file_create(struct atomic_file *file, const char *path)
{
	return atomic_file_create_with_mode(file, path, DEFFILEMODE);
}

struct error *atomic_file_create_with_mode(struct atomic_file *file, const char *path, mode_t mode)
{
	const char *name = text_base_name(path);

	*file = (struct atomic_file){ 0 };
	TRY(refuse_irregular(path));
	/* The leading dot hides what a killed process leaves behind from file_list_folder(). */
	AUTO_FREE char *temporary =
		memory_format("%.*s.%.200s.%d", (int)(name - path), path, name, getpid());
	if (temporary_files_have(temporary))
		return error_create(ERROR_USAGE, "%s is named for two outputs", path);
	unlink(temporary);
	temporary_files_add(temporary);
	int descriptor = open(temporary, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
	if (descriptor < 0) {
		struct error *error = error_from_errno("cannot write %s", path);

		temporary_files_forget(temporary);
		return error;
	}
	file->stream = memory_require(fdopen(descriptor, "w+"));
	file->path = memory_copy_text(path);
	file->temporary = TAKE(temporary);
	return NULL;
}

struct error *atomic_file_commit(struct atomic_file *file)
{
	if (fflush(file->stream) || ferror(file->stream) || fclose(TAKE(file->stream)) ||
	    rename(file->temporary, file->path))
		return error_from_errno("cannot write %s", file->path);
	temporary_files_forget(file->temporary);
	free(TAKE(file->temporary));
	return NULL;
}

void atomic_file_destroy(struct atomic_file *file)
{
	if (file->stream)
		fclose(file->stream);
	if (file->temporary) {
		unlink(file->temporary);
		temporary_files_forget(file->temporary);
	}
	free(file->temporary);
	free(file->path);
	*file = (struct atomic_file){ 0 };
}

struct error *file_replace(const char *path, const void *bytes, size_t size)
{
	CLEANUP(atomic_file_destroy) struct atomic_file file = { 0 };

	TRY(atomic_file_create(&file, path));
	if (size)
		fwrite(bytes, 1, size, file.stream);
	return atomic_file_commit(&file);
}
