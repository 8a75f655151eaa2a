#include "base/json.h"

#include "base/file.h"
#include "base/text.h"

struct error *json_load(const char *path, json_object **root)
{
	CLEANUP(buffer_destroy) struct buffer contents = { 0 };

	TRY(file_read(path, JSON_FILE_LIMIT, &contents));

	const char *text = buffer_text(&contents);
	size_t start = text_mark_length(text);
	json_tokener *tokener = memory_require(json_tokener_new());

	*root = json_tokener_parse_ex(tokener, text + start, contents.count + 1 - start);

	enum json_tokener_error problem = json_tokener_get_error(tokener);
	size_t end = start + json_tokener_get_parse_end(tokener), line = 1;

	json_tokener_free(tokener);
	if (problem == json_tokener_success && end >= contents.count)
		return NULL;
	for (size_t i = 0; i < MIN(end, contents.count); i++)
		line += text[i] == '\n';
	json_object_put(TAKE(*root));
	return error_at_line(ERROR_INPUT, path, line, "not JSON: %s",
			     problem ? json_tokener_error_desc(problem) : "text after the end");
}

json_object *json_text(const char *text)
{
	CLEANUP(buffer_destroy) struct buffer printable = { 0 };

	if (!text)
		return NULL;
	text_append_printable(&printable, text);
	return memory_require(json_object_new_string(buffer_text(&printable)));
}

const char *json_print(json_object *root)
{
	return json_object_to_json_string_ext(root, JSON_C_TO_STRING_PRETTY |
							    JSON_C_TO_STRING_SPACED |
							    JSON_C_TO_STRING_NOSLASHESCAPE);
}
