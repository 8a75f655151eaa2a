#include "work.h"

void copy(void)
{
	WORK(); /* line 5 */
	WORK(); /* line 6 */
}
