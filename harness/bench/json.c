#include "bench/json.h"

#include "base/file.h"
#include "base/text.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

struct error *json_load(const char *path, json_object **root)
{
	CLEANUP(buffer_destroy) struct buffer contents = { 0 };

	TRY(file_read(path, JSON_FILE_LIMIT, &contents));

	const char *text = buffer_text(&contents);
	size_t start = text_starts_with(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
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
