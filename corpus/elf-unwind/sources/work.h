/* Functions start 256 bytes apart, and each WORK() takes the next 16. Nothing here is ever run. */
#define WORK() __asm__ volatile(".balign 16; .fill 16, 1, 0x90")
#define INLINE static inline __attribute__((always_inline))
