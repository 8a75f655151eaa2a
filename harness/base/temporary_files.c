#include "base/temporary_files.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/memory.h"

#define MESSAGE "perfreplay: interrupted; no unfinished file is kept\n"

struct temporary_file {
	struct temporary_file *next;
	pid_t owner;
	char *path;
};

static const int endings[] = { SIGINT, SIGTERM, SIGHUP };
static struct temporary_file *temporary_files; /* changed only while the endings are blocked */

static sigset_t block_endings(void)
{
	sigset_t blocked, former;

	sigemptyset(&blocked);
	for (size_t i = 0; i < ARRAY_SIZE(endings); i++)
		sigaddset(&blocked, endings[i]);
	sigprocmask(SIG_BLOCK, &blocked, &former);
	return former;
}

static void restore_mask(const sigset_t *former)
{
	sigprocmask(SIG_SETMASK, former, NULL);
}

/* Not file_remove_tree(): that allocates, which a signal handler must not. */
static void remove_tree(int parent, const char *name)
{
	struct dirent64 entries[2];
	int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);

	for (ssize_t size; (size = getdents64(folder, entries, sizeof(entries))) > 0;)
		for (char *next = (char *)entries; next < (char *)entries + size;) {
			const struct dirent64 *entry = (void *)next;

			if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
				remove_tree(folder, entry->d_name);
			next += entry->d_reclen;
		}
	close(folder);
	unlinkat(parent, name, folder < 0 ? 0 : AT_REMOVEDIR);
}

static void remove_and_end(int number)
{
	for (const struct temporary_file *file = temporary_files; file; file = file->next)
		if (file->owner == getpid())
			remove_tree(AT_FDCWD, file->path);
	UNUSED ssize_t written = write(STDERR_FILENO, MESSAGE, strlen(MESSAGE));
	raise(number);
}

void temporary_files_remove_on_signal(void)
{
	struct sigaction action = { .sa_handler = remove_and_end, .sa_flags = SA_RESETHAND },
			 former;

	sigfillset(&action.sa_mask);
	for (size_t i = 0; i < ARRAY_SIZE(endings); i++)
		if (!sigaction(endings[i], NULL, &former) && former.sa_handler != SIG_IGN)
			sigaction(endings[i], &action, NULL);
}

void temporary_files_add(const char *path)
{
	UNUSED CLEANUP(restore_mask) sigset_t former = block_endings();
	struct temporary_file *file = memory_allocate(1, sizeof(*file));

	*file = (struct temporary_file){ temporary_files, getpid(), memory_copy_text(path) };
	temporary_files = file;
}

void temporary_files_forget(const char *path)
{
	UNUSED CLEANUP(restore_mask) sigset_t former = block_endings();
	struct temporary_file **link = &temporary_files;

	while (*link && strcmp((*link)->path, path) != 0)
		link = &(*link)->next;
	AUTO_FREE struct temporary_file *found = *link;
	if (found) {
		*link = found->next;
		free(found->path);
	}
}

bool temporary_files_have(const char *path)
{
	for (const struct temporary_file *file = temporary_files; file; file = file->next)
		if (!strcmp(file->path, path))
			return true;
	return false;
}

bool temporary_files_make_folder(char *template)
{
	UNUSED CLEANUP(restore_mask) sigset_t former = block_endings();

	if (!mkdtemp(template))
		return false;
	temporary_files_add(template);
	return true;
}
