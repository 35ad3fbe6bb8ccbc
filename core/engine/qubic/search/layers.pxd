# A module that cimports this gets C loops in place of the functions of layers.py.

cdef extern from *:
    """
    enum { LAYER_WIDTH = 32, LAYER_PAIRS = LAYER_WIDTH / 2 };
    #define EACH_COLUMN for (int column = 0; column < LAYER_WIDTH; column++)
    #define EACH_PART for (int part = 0; part < LAYER_WIDTH / 8; part++)
    typedef short Row[LAYER_WIDTH];
    typedef short PairOfRows[LAYER_WIDTH][2];
    /* Eight columns, which GCC and clang add in one step on any processor. */
    typedef short Part __attribute__((vector_size(16), aligned(2), may_alias));
    typedef int WidePart __attribute__((vector_size(32)));
    typedef Part RowOfParts[LAYER_WIDTH / 8];

    static void gather_rows(void *to, void *from, const short *members, int each, int count) {
        RowOfParts *out = to, *rows = from;
        for (int row = 0; row < count; row++) {
            RowOfParts sum = {0};
            for (int member = 0; member < each; member++, members++)
                EACH_PART sum[part] += rows[*members][part];
            EACH_PART out[row][part] = sum[part];
        }
    }

    static void average_rows(short *out, void *from, int count) {
        RowOfParts *rows = from;
        EACH_PART {
            WidePart sum = {0};
            for (int row = 0; row < count; row++)
                sum += __builtin_convertvector(rows[row][part], WidePart);
            ((Part *)out)[part] = __builtin_convertvector((sum + 32) >> 6, Part);
        }
    }

    static void absorb_rows(void *to, void *from, void *by_kind, const short *kinds, int count) {
        RowOfParts *out = to, *heard = from, *biases = by_kind;
        for (int row = 0; row < count; row++) EACH_PART {
            Part sum = heard[row][part] + biases[kinds[row]][part];
            out[row][part] += sum & (sum > 0);
        }
    }

    static void add_up_plainly(int *sums, const short *row, PairOfRows *weights) {
        EACH_COLUMN sums[column] = 0;
        for (int pair = 0; pair < LAYER_PAIRS; pair++, row += 2) EACH_COLUMN
            sums[column] += row[0] * weights[pair][column][0] + row[1] * weights[pair][column][1];
    }

    #ifdef __x86_64__
    #include <immintrin.h>
    /* No compiler finds this instruction in the plain loop, and it is five times as fast. */
    __attribute__((target("avx2")))
    static void add_up_by_avx2(int *sums, const short *row, PairOfRows *weights) {
        __m256i parts[LAYER_WIDTH / 8] = {0};
        for (int pair = 0; pair < LAYER_PAIRS; pair++, row += 2) {
            int both;
            memcpy(&both, row, sizeof both);
            EACH_PART {
                __m256i eight = _mm256_loadu_si256((__m256i *)weights[pair] + part);
                __m256i products = _mm256_madd_epi16(_mm256_set1_epi32(both), eight);
                parts[part] = _mm256_add_epi32(parts[part], products);
            }
        }
        EACH_PART _mm256_storeu_si256((__m256i *)sums + part, parts[part]);
    }
    #define add_up (__builtin_cpu_supports("avx2") ? add_up_by_avx2 : add_up_plainly)
    #else
    #define add_up add_up_plainly
    #endif

    static void multiply_rows(void *to, void *from, void *matrix, int count) {
        Row *restrict out = to, *rows = from, last;
        PairOfRows *weights = matrix;
        int sums[LAYER_WIDTH];
        EACH_COLUMN last[column] = weights[LAYER_PAIRS][column][0];
        for (int row = 0; row < count; row++) {
            add_up(sums, rows[row], weights);
            EACH_COLUMN out[row][column] = ((sums[column] + 512) >> 10) + last[column];
        }
    }
    """
    void gather_rows(void *out, void *rows, short *members, int each, int count)
    void average_rows(short *out, void *rows, int count)
    void absorb_rows(void *out, void *heard, void *biases, short *kinds, int count)
    void multiply_rows(void *out, void *rows, void *weights, int count)

ctypedef short[:, ::1] Rows

cdef inline void gather(Rows out, Rows rows, Rows members, int count) noexcept:
    gather_rows(&out[0, 0], &rows[0, 0], &members[0, 0], members.shape[1], count)

cdef inline void average(Rows out, Rows rows, int count) noexcept:
    average_rows(&out[0, 0], &rows[0, 0], count)

cdef inline void multiply(Rows out, Rows rows, Rows weights, int count) noexcept:
    multiply_rows(&out[0, 0], &rows[0, 0], &weights[0, 0], count)

cdef inline void absorb(Rows out, Rows heard, Rows biases, Rows kinds, int count) noexcept:
    absorb_rows(&out[0, 0], &heard[0, 0], &biases[0, 0], &kinds[0, 0], count)
