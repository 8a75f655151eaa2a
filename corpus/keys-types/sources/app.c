/* Each function starts with one access to a member, through its argument. */
struct queue {
	long head;
	int length;
	char name[52];
	long tail; /* in the second cache line */
};

struct item {
	int key, value;
};

long head(struct queue *queue)
{
	return queue->head;
}

int length(struct queue *queue)
{
	return queue->length;
}

long tail(struct queue *queue)
{
	return queue->tail;
}

int value(struct item *item)
{
	return item->value;
}

void set_value(struct item *item, int number)
{
	item->value = number;
}
