#pragma once

/* Sets malloc() up for a short run that fills many large arrays. Call it first. */
void heap_prepare(void);
