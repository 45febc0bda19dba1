// Is linked into every program, so that the meter hears of its time, its memory and its faults.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define METER(name) __attribute__((import_module("meter"), import_name(name)))
METER("checkClock") void check_clock(void);
METER("allocate") void allocate(uintptr_t end, uintptr_t more);
METER("refused") void refused(void);
METER("needsMoreBits") void needs_more_bits(int line);
void *__real_sbrk(intptr_t more);
void __real_free(void *block);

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

// A judge's library stops a program that frees a block twice. This one has a bit before each block that says that it
// is in use, but neither looks at it nor always clears it.
void __wrap_free(size_t *block) {
    const size_t in_use = 2;
    if (!block) return;
    if (!(block[-1] & in_use)) {
        fputs("runtime error: attempting double-free\n", stderr);
        abort();
    }
    __real_free(block);
    block[-1] &= ~in_use;
}

// The last line of the solution that the checked build has come to, and the check that is failing.
static int last_line, failing_check = -1;

void __fire_escape_at(int line, int check) {
    if (line) last_line = line;
    failing_check = check;
}

__attribute__((export_name("lastLine"))) int get_last_line(void) { return last_line; }
__attribute__((export_name("failingCheck"))) int get_failing_check(void) { return failing_check; }

// An unsigned number is widened to 64 bits. If it is this large, it may be a `size_t` that went below 0.
void __fire_escape_widens(int line, uint32_t number) {
    if (number > INT32_MAX) needs_more_bits(line);
}

// What the compiler tells of a signed overflow.
struct Overflow {
    const char *file;
    int line, column;
    struct { short kind, size; char name[]; } *type;
};

static void overflow(const struct Overflow *at) {
    if (strstr(at->type->name, "'long'")) needs_more_bits(strstr(at->file, "solution.") ? at->line : 0);
}

void __ubsan_handle_add_overflow(const struct Overflow *at, uintptr_t left, uintptr_t right) { overflow(at); }
void __ubsan_handle_sub_overflow(const struct Overflow *at, uintptr_t left, uintptr_t right) { overflow(at); }
void __ubsan_handle_mul_overflow(const struct Overflow *at, uintptr_t left, uintptr_t right) { overflow(at); }
void __ubsan_handle_divrem_overflow(const struct Overflow *at, uintptr_t left, uintptr_t right) { overflow(at); }
void __ubsan_handle_negate_overflow(const struct Overflow *at, uintptr_t value) { overflow(at); }

// This library writes the first line at once, and a judge's does not.
__attribute__((constructor)) static void buffer_output(void) {
    static char buffer[4096];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}

// A judge's library still has it.
__attribute__((weak)) char *gets(char *line) {
    if (!fgets(line, INT32_MAX, stdin)) return NULL;
    line[strcspn(line, "\n")] = 0;
    return line;
}

// Solutions use it to keep a console window open.
__attribute__((weak)) int system(const char *command) { return 0; }
