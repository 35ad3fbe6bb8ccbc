# A module that cimports this gets single instructions in place of the functions of bitsets.py.
# The 76 lines need a 128-bit type, which GCC, MinGW and clang have, and MSVC has not.

cdef extern from *:
    """
    typedef unsigned __int128 Lines;
    static inline int count(Lines set) {
        return __builtin_popcountll(set >> 64) + __builtin_popcountll(set);
    }
    static inline int length(Lines set) {
        if (set >> 64) return 128 - __builtin_clzll(set >> 64);
        return set ? 64 - __builtin_clzll(set) : 0;
    }
    """
    ctypedef unsigned long long Lines
    int count(Lines set)
    int length(Lines set)

ctypedef unsigned long long Cells
