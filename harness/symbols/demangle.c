#include "symbols/demangle.h"

#include <ctype.h>

#include "base/text.h"

#ifdef HAVE_LIBIBERTY
#define HAVE_DECL_BASENAME 1
#include <libiberty/demangle.h>

static void collect(const char *piece, size_t size, void *out)
{
	buffer_append(out, piece, size);
}

static bool demangle_rust(const char *name, struct buffer *out)
{
	/* The older names end in a hash. Looking for it first spares each C++ name a slow refusal.
	 */
	return (text_starts_with(name, "_R") || strstr(name, "17h")) &&
	       rust_demangle_callback(name, 0, collect, out);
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
