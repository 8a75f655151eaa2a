#include "anonymize/redactor.h"

#include <ctype.h>

#include "base/text.h"

/* Any piece this long of a longer secret is hidden, since names are often cut short. */
#define PIECE_LENGTH sizeof(u64)
/* A shorter host name is hidden only as a whole word: "vm" must not touch vm_normal_page. */
#define DISTINCTIVE_HOST_LENGTH 5
#define THREAD_NAME_LENGTH 15

/* The values of `secrets`. */
enum {
	IN_ALL_NAMES = 1,
	IN_RUNTIME_NAMES = 2,
	INSIDE_WORDS = 4,
};

static const char *const homes[] = { "/home/", "/Users/", "/root/", NULL };

static const char *find_prefix(const char *text, const char *const *prefixes)
{
	while (*prefixes && !text_starts_with(text, *prefixes))
		prefixes++;
	return *prefixes;
}

/* The kernel turns the dashes in a module's name into underscores. */
static u8 fold_dash(u8 byte)
{
	return byte == '-' ? '_' : byte;
}

static u64 extend_key(u64 key, u8 byte)
{
	return key << 8 | tolower(fold_dash(byte));
}

static void add_secret(struct redactor *redactor, const char *text, size_t length, u64 where)
{
	u64 key = 0;

	if (length >= PIECE_LENGTH)
		where |= INSIDE_WORDS;
	for (size_t i = 0; i < length; i++) {
		key = extend_key(key, text[i]);
		if (i + 1 >= MIN(length, PIECE_LENGTH))
			wordmap_set(&redactor->secrets, key,
				    wordmap_get(&redactor->secrets, key) | where);
	}
}

void redactor_learn_host(struct redactor *redactor, const char *host)
{
	/* These tell nothing, and are part of names that readers go by, such as vmlinux. */
	static const char *const generic[] = { ANONYMOUS, "localhost", "linux", "kernel" };
	size_t label = strcspn(host, ".");

	for (size_t i = 0; i < ARRAY_SIZE(generic); i++)
		if (label == strlen(generic[i]) && !strncasecmp(host, generic[i], label))
			return;
	add_secret(redactor, host, label,
		   IN_ALL_NAMES | (label >= DISTINCTIVE_HOST_LENGTH ? INSIDE_WORDS : 0));
	add_secret(redactor, host, strlen(host), IN_ALL_NAMES);
}

void redactor_learn_release(struct redactor *redactor, const char *release)
{
	if (version_length(release) && release[version_length(release)])
		redactor->release = release;
}

void redactor_learn_user(struct redactor *redactor, const char *text)
{
	for (const char *at = text; (at = strchr(at, '/')); at++) {
		const char *home = find_prefix(at, homes);

		if (home && strcmp(home, "/root/") != 0)
			add_secret(redactor, at + strlen(home), strcspn(at + strlen(home), "/ "),
				   IN_RUNTIME_NAMES);
	}
}

void redactor_learn_argument(struct redactor *redactor, const char *argument)
{
	static const char *const starts[] = { "/", "./", "../", NULL };
	/* A path loses its folder wherever it occurs, and files keep their names. */
	bool is_path = find_prefix(argument, starts) && !strchr(argument, ' ');

	redactor_learn_user(redactor, argument);
	if (!is_path && strlen(argument) >= PIECE_LENGTH)
		add_secret(redactor, argument, strlen(argument), IN_RUNTIME_NAMES);
}

void redactor_learn_program(struct redactor *redactor, const char *name)
{
	interner_add(&redactor->programs, name, strnlen(name, THREAD_NAME_LENGTH));
}

static bool is_in_word(const u8 *text, size_t size, size_t at)
{
	return at < size && (isalnum(text[at]) || text[at] == '_');
}

static void mark_secrets(struct redactor *redactor, const u8 *text, size_t size, u64 where,
			 u8 *marks)
{
	size_t release_length = redactor->release ? strlen(redactor->release) : 0;

	for (size_t start = 0; start < size; start++) {
		bool starts_word = !start || !is_in_word(text, size, start - 1);
		u64 key = 0;

		for (size_t end = start + 1; end <= MIN(size, start + PIECE_LENGTH); end++) {
			key = extend_key(key, text[end - 1]);
			u64 found = wordmap_get(&redactor->secrets, key);

			if (found & where &&
			    (found & INSIDE_WORDS || (starts_word && !is_in_word(text, size, end))))
				memset(marks + start, true, end - start);
		}
		if (release_length && release_length <= size - start &&
		    !memcmp(text + start, redactor->release, release_length))
			memset(marks + start, true, release_length);
	}
}

/*
 * "payroll-db" becomes "xxxxxxx-x1". The length stays, so mangled names and fields of fixed size
 * stay valid. Dashes stay and are not told from underscores, so a module still matches its file.
 */
static void overwrite(struct redactor *redactor, u8 *text, size_t size)
{
	AUTO_FREE u8 *folded = memory_allocate(size, 1);

	for (size_t i = 0; i < size; i++)
		folded[i] = fold_dash(text[i]);
	u32 number = interner_add(&redactor->hidden, folded, size);
	for (size_t i = size; i--;) {
		if (folded[i] == '_')
			continue;
		text[i] = number && i ? '0' + number % 10 : 'x';
		number /= 10;
	}
}

void redactor_hide(struct redactor *redactor, u8 *text, size_t size, enum name_kind kind)
{
	redactor->marks.count = 0;
	buffer_repeat(&redactor->marks, false, size + 1);
	u8 *marks = redactor->marks.items;

	mark_secrets(redactor, text, size,
		     IN_ALL_NAMES | (kind & NAME_RUNTIME ? IN_RUNTIME_NAMES : 0), marks);
	for (size_t start = 0; start < size; start++) {
		size_t length = strlen((const char *)marks + start);

		/* The dot before a file's extension stays: readers go by ".ko". */
		if (length)
			overwrite(redactor, text + start,
				  length - (length > 1 && text[start + length - 1] == '.'));
		start += length;
	}
}

/* For a path with no ".." in it. */
static bool is_in_system_tree(const char *path)
{
	static const char *const trees[] = { "/bin/",	    "/boot/",	     "/lib/",
					     "/lib32/",	    "/lib64/",	     "/sbin/",
					     "/usr/bin/",   "/usr/lib/",     "/usr/lib32/",
					     "/usr/lib64/", "/usr/libexec/", "/usr/sbin/",
					     NULL };

	return find_prefix(path, trees);
}

static bool is_public_folder(const char *folder, size_t length)
{
	static const char *const folders[] = { "/", "//", "/dev/", "/tmp/" };

	for (size_t i = 0; i < ARRAY_SIZE(folders); i++)
		if (length == strlen(folders[i]) && !memcmp(folder, folders[i], length))
			return true;
	return false;
}

/* Where the path starts, if the slash is its first one. Not so in cpu/event/ or java/lang/Long. */
static const char *path_start(const char *name, const char *slash)
{
	const char *start = slash;

	while (start > name && slash - start < 2 && (start[-1] == '.' || start[-1] == '~'))
		start--;
	if (start == name ||
	    (isascii(start[-1]) && !isalnum(start[-1]) && !strchr("_-+./$*>)]", start[-1])))
		return start;
	return find_prefix(slash, homes) ? slash : NULL;
}

/*
 * Where the first private folder starts, or NULL. Since folders may have spaces in their names, it
 * is taken to reach to the last slash, which is before `base`.
 */
static const char *find_private_folder(const char *name, const char *base, enum name_kind kind)
{
	bool climbs = strstr(name, "/../");

	if (kind & NAME_PATH && base != name && *name != '/' && *name != '[')
		return name;
	for (const char *slash = name; (slash = strchr(slash, '/')); slash++) {
		const char *start = path_start(name, slash);

		if (start && !is_public_folder(start, base - start) &&
		    (climbs || !is_in_system_tree(start)))
			return start;
	}
	return NULL;
}

static void append_hidden(struct redactor *redactor, const char *text, size_t size,
			  enum name_kind kind)
{
	redactor_hide(redactor, memcpy(buffer_extend(&redactor->cleaned, size), text, size), size,
		      kind);
}

const char *redactor_clean(struct redactor *redactor, struct span span, enum name_kind kind)
{
	redactor->name.count = redactor->cleaned.count = 0;
	buffer_append(&redactor->name, span.bytes, span.size);
	const char *name = buffer_text(&redactor->name), *base = text_base_name(name);
	const char *folder = find_private_folder(name, base, kind), *rest = folder ? base : name;

	if (folder) {
		append_hidden(redactor, name, folder - name, kind);
		buffer_format(&redactor->cleaned, "%s" ANONYMOUS "/%u/", *folder == '/' ? "/" : "",
			      interner_add(&redactor->folders, folder, base - folder));
	}
	/* Readers know memory in huge pages by that name. */
	if (is_in_system_tree(rest) || text_starts_with(rest, "/anon_hugepage") ||
	    ((rest == base || is_public_folder(name, base - name)) &&
	     interner_find(&redactor->programs, base, strnlen(base, THREAD_NAME_LENGTH))))
		kind = NAME_COMPILED;
	append_hidden(redactor, rest, strlen(rest), kind);
	return buffer_text(&redactor->cleaned);
}

void redactor_destroy(struct redactor *redactor)
{
	wordmap_destroy(&redactor->secrets);
	interner_destroy(&redactor->programs);
	interner_destroy(&redactor->folders);
	interner_destroy(&redactor->hidden);
	buffer_destroy(&redactor->name);
	buffer_destroy(&redactor->cleaned);
	buffer_destroy(&redactor->marks);
}
