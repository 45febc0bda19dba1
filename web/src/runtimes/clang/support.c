// Is linked into every program, so that the meter hears of its time and its memory.
#include <stdint.h>

__attribute__((import_module("meter"), import_name("checkClock"))) void check_clock(void);
__attribute__((import_module("meter"), import_name("allocate"))) void allocate(uintptr_t end, uintptr_t more);
__attribute__((import_module("meter"), import_name("refused"))) void refused(void);
void *__real_sbrk(intptr_t more);

// The compiler puts a call to this in every loop.
void __sanitizer_cov_trace_pc(void) {
    static uint16_t calls;
    if (++calls == 0) check_clock();
}

void *__wrap_sbrk(intptr_t more) {
    allocate((uintptr_t)__real_sbrk(0), more);
    void *start = __real_sbrk(more);
    if (start == (void *)-1) refused();
    return start;
}

// Solutions use it to keep a console window open.
int system(const char *command) { return 0; }
