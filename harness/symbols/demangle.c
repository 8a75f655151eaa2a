#include "symbols/demangle.h"

#include <ctype.h>

#include "base/text.h"

#ifdef HAVE_LIBIBERTY
#define HAVE_DECL_BASENAME 1
#if __has_include(<libiberty/demangle.h>)
#include <libiberty/demangle.h>
#else
#include <demangle.h> /* Fedora and RHEL */
#endif

static void collect(const char *piece, size_t size, void *out)
{
	buffer_append(out, piece, size);
}

/* Where a suffix such as ".cold" starts, or the end of the name. NULL if it cannot be Rust. */
static const char *find_rust_suffix(const char *name)
{
	const size_t hash_length = strlen("17h0123456789abcdef");

	if (text_starts_with(name, "_R"))
		return strchrnul(name, '.');
	/* A legacy name may hold dots, and ends in a hash. Most C++ names are ruled out here. */
	for (const char *hash = name; (hash = strstr(hash, "17h")); hash++)
		if (strnlen(hash, hash_length) == hash_length && hash[hash_length] == 'E' &&
		    (!hash[hash_length + 1] || hash[hash_length + 1] == '.'))
			return hash + hash_length + 1;
	return NULL;
}

/* libiberty drops the suffix, which tells the parts of a split function apart. */
static bool demangle_rust(const char *name, struct buffer *out)
{
	static const char lto[] = ".llvm."; /* then a hash, which tells nothing */
	const char *suffix = find_rust_suffix(name);

	if (!suffix)
		return false;
	AUTO_FREE char *mangled = memory_format("%.*s", (int)(suffix - name), name);
	if (!rust_demangle_callback(mangled, 0, collect, out))
		return false;

	const char *end = strstr(suffix, lto);
	if (!end || end[strlen(lto) + strspn(end + strlen(lto), "0123456789ABCDEF@")])
		end = suffix + strlen(suffix);
	buffer_append(out, suffix, end - suffix);
	return true;
}

static bool demangle_cplusplus(const char *name, struct buffer *out)
{
	return cplus_demangle_v3_callback(name, DMGL_PARAMS, collect, out);
}
#endif

static bool demangle_ocaml(const char *name, struct buffer *out)
{
	if (!text_starts_with(name, "caml") || !isupper((u8)name[strlen("caml")]))
		return false;
	for (name += strlen("caml"); *name; name++) {
		u8 byte = *name;

		if (byte == '_' && name[1] == '_') {
			byte = '.';
			name++;
		} else if (byte == '$' && isxdigit((u8)name[1]) && isxdigit((u8)name[2])) {
			byte = strtoul((char[]){ name[1], name[2], 0 }, NULL, 16);
			name += 2;
		}
		buffer_repeat(out, byte, 1);
	}
	return true;
}

/* "Ljava/lang/String;". Gives what follows, or NULL. */
static const char *java_class(const char *name, struct buffer *out)
{
	const char *end = *name == 'L' ? strchr(name, ';') : NULL;

	if (!end)
		return NULL;
	while (++name < end)
		buffer_repeat(out, *name == '/' ? '.' : *name, 1);
	return end + 1;
}

static const char *java_type(const char *name, struct buffer *out)
{
	static const char letters[] = "BCDFIJSZ";
	static const char *const words[] = { "byte", "char", "double", "float",
					     "int",  "long", "short",  "boolean" };
	size_t dimensions = strspn(name, "[");
	const char *letter = memchr(letters, name[dimensions], ARRAY_SIZE(words));

	if (letter)
		buffer_append_text(out, words[letter - letters]);
	name = letter ? name + dimensions + 1 : java_class(name + dimensions, out);
	while (dimensions--)
		buffer_append_text(out, "[]");
	return name;
}

/* A class, a method and a signature, as `perf inject --jit` writes them. */
static bool demangle_java(const char *name, struct buffer *out)
{
	const char *method = java_class(name, out);
	const char *open = method ? strchr(method, '(') : NULL;

	if (!open)
		return false;
	if (*method != '<')
		buffer_append_text(out, ".");
	buffer_append(out, method, open + 1 - method);
	for (name = open + 1; name && *name != ')'; name = java_type(name, out))
		if (name > open + 1)
			buffer_append_text(out, ", ");
	buffer_append_text(out, ")");
	return name;
}

/* Rust comes before C++ because its older names are valid C++ names too. */
static bool (*const languages[])(const char *, struct buffer *) = {
#ifdef HAVE_LIBIBERTY
	demangle_rust,
	demangle_cplusplus,
#endif
	demangle_ocaml,
	demangle_java,
};

const char *demangle(const char *name, struct arena *arena)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	for (size_t i = 0; i < ARRAY_SIZE(languages); i++, text.count = 0)
		if (languages[i](name, &text))
			return arena_copy(arena, text.items, text.count);
	return name;
}
