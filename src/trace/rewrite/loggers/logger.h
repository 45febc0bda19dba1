// It includes as little as it can, as each name of a header is one that a solution cannot use.
#include <stdio.h>

struct fire_escape_time { long long seconds; long nanoseconds; };
#define FIRE_ESCAPE_QUOTED(prefix) #prefix
#define FIRE_ESCAPE_LINKED(prefix, name) __asm__(FIRE_ESCAPE_QUOTED(prefix) name)
int fire_escape_clock(struct fire_escape_time *, int) FIRE_ESCAPE_LINKED(__USER_LABEL_PREFIX__, "timespec_get");

// An object is logged as the ints that it is made of, which needs no knowledge of its type.
static int fire_escape_log_bytes(int probe, const void *value, int size, int is_number) {
    static short counts[1 << 16];
    static long long total, sampled;
    struct fire_escape_time time;
    fire_escape_clock(&time, 1);
    long long now = time.seconds * 1000 + time.nanoseconds / 1000000;
    if (sampled == 0) sampled = now;
    if (now - sampled > 5) {
        fprintf(stderr, "\2%d %lld\n", probe, now - sampled);
        sampled = now;
    }
    if (counts[probe] == 2000 || total == 40000) return 0;
    counts[probe]++;
    total++;

    char words[128] = "", byte = 0;
    int ints[8], length = 0;
    if (size <= (int)sizeof ints) __builtin_memcpy(ints, value, size);
    if (size == 1) byte = *(const char *)value;
    if (size == 1) snprintf(words, 32, byte > ' ' ? "'%c'" : "%d", byte);
    else if (size == 2) snprintf(words, 32, "%d", *(const short *)value);
    else if (size == 8 && is_number) snprintf(words, 32, "%lld", *(const long long *)value);
    else if (size <= (int)sizeof ints)
        for (int at = 0; at < size / 4; at++) length += snprintf(words + length, 16, "%d ", ints[at]);
    return fprintf(stderr, "\1%d %s\n", probe, words);
}

#ifdef __cplusplus
// Of these three, the first that compiles for the value is taken: a number, a short list, or an object.
template <class T>
auto fire_escape_log(int probe, const T &value, int, int) -> decltype(static_cast<long long>(value), 0) {
    long long number = static_cast<long long>(value);
    return sizeof value == 1 ? fire_escape_log_bytes(probe, &value, 1, 1) : fire_escape_log_bytes(probe, &number, 8, 1);
}
template <class T>
auto fire_escape_log(int probe, const T &list, int, long) -> decltype(static_cast<int>(*list.data()), 0) {
    return fire_escape_log_bytes(probe, list.data(), list.size() <= 6 ? list.size() * sizeof *list.data() : 0, 0);
}
template <class T>
int fire_escape_log(int probe, const T &object, long, long) {
    return fire_escape_log_bytes(probe, (const void *)&object, __has_trivial_destructor(T) ? sizeof object : 0, 0);
}

template <class T>
constexpr T fire_escape_probe(int probe, T &&value) {
    return (void)(__builtin_is_constant_evaluated() || fire_escape_log(probe, value, 0, 0)), static_cast<T &&>(value);
}
#else
#define fire_escape_probe(probe, expression) ({ \
    __auto_type fire_escape_##probe = expression; \
    fire_escape_log_bytes(probe, &fire_escape_##probe, sizeof fire_escape_##probe, __builtin_classify_type(fire_escape_##probe) == 1); \
    fire_escape_##probe; })
#endif
#line 1
