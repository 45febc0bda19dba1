// Makes libc++ act as gcc's library does, where a solution can tell the two apart. The solution's own headers come
// before this, each with a macro that says that it was included.

// Each header of libc++ brings these names, where gcc's few do. Under another name, each is free for a solution's own
// use, and is an error if its header is missing.
#if !(included_other || included_cmath || included_math_h || included_complex || included_random || included_valarray)
#define j0 j0_without_cmath
#define j1 j1_without_cmath
#define jn jn_without_cmath
#define y0 y0_without_cmath
#define y1 y1_without_cmath
#define yn yn_without_cmath
#define ceil ceil_without_cmath
#define exp exp_without_cmath
#define floor floor_without_cmath
#define log log_without_cmath
#define pow pow_without_cmath
#define remainder remainder_without_cmath
#define round round_without_cmath
#define sqrt sqrt_without_cmath
#endif

#if !(included_other || included_cstring || included_string_h || included_memory_h || included_strings_h)
#define index index_without_cstring
#define memcmp memcmp_without_cstring
#define memcpy memcpy_without_cstring
#define memset memset_without_cstring
#define strcmp strcmp_without_cstring
#define strcpy strcpy_without_cstring
#define strlen strlen_without_cstring
#endif

#if !(included_other || included_climits || included_limits_h || included_memory || included_thread)
#undef INT_MAX
#undef INT_MIN
#undef LLONG_MAX
#undef LLONG_MIN
#endif

// In libc++, `sync_with_stdio(false)` does nothing. In gcc's library it gives `cin` and `cout` buffers of their own, so
// that `scanf` misses input, and what `printf` prints comes out of order.
#ifdef _LIBCPP_IOSTREAM
namespace like_gcc {
#define LIKE_GCC_QUOTED(prefix) #prefix
#define LIKE_GCC_LINKED(prefix, name) __asm__(LIKE_GCC_QUOTED(prefix) name)
// <unistd.h> would take many more names from the solution.
long read_bytes(int, void *, std::size_t) LIKE_GCC_LINKED(__USER_LABEL_PREFIX__, "read");
long write_bytes(int, const void *, std::size_t) LIKE_GCC_LINKED(__USER_LABEL_PREFIX__, "write");

class Buffer : public std::streambuf {
    char bytes[8191];

    int underflow() override {
        long count = read_bytes(0, bytes, sizeof bytes);
        if (count <= 0) return traits_type::eof();
        setg(bytes, bytes, bytes + count);
        return traits_type::to_int_type(bytes[0]);
    }

    int overflow(int next) override {
        sync();
        setp(bytes, bytes + sizeof bytes);
        return next == traits_type::eof() ? 0 : sputc(next);
    }

    int sync() override {
        if (pptr() > pbase()) write_bytes(1, pbase(), pptr() - pbase());
        setp(pbase(), epptr());
        return 0;
    }
};

// The buffers are never freed, as `cout` is flushed after all else has ended.
inline bool synchronise(bool is_wanted = true) {
    static bool is_synchronised = true;
    if (is_synchronised && !is_wanted) {
        is_synchronised = false;
        std::cin.rdbuf(new Buffer);
        std::cout.rdbuf(new Buffer);
    }
    return is_wanted;
}
}  // namespace like_gcc

#define sync_with_stdio(...) sync_with_stdio(like_gcc::synchronise(__VA_ARGS__))
#endif
