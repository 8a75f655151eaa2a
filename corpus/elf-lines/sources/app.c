#include "work.h"

void hash(void)
{
	WORK(); /* line 5 */
	WORK(); /* line 6 */
	mix();
	WORK(); /* line 8 */
}

void parse(void)
{
	WORK(); /* line 13 */
	mix();
}

void main(void)
{
	WORK(); /* line 19 */
	WORK(); /* line 20 */
}
