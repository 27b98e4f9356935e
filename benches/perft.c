/* A plain bitboard perft counter: the yardstick for benches/perft.rs.
 *
 *     perft checkers DEPTH OURS THEIRS KINGS          (Black to move)
 *     perft hinkey DEPTH OURS THEIRS OUR_HAND THEIR_HAND
 *
 * It prints the count and the seconds taken. Like the Rust counter, it counts the last ply in bulk. */
#define _POSIX_C_SOURCE 199309L
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef uint32_t u32;
typedef uint64_t u64;

/* Checkers. A spare bit after every eight squares makes each diagonal step a shift by 4 or 5. */
#define SQUARES 0x7fbfdfeffULL
#define CROWN_ROWS 0x78000000fULL

static u64 padded(u64 set) {
    return (set & 0xff) | (set & 0xff00) << 1 | (set & 0xff0000) << 2 | (set & 0xff000000) << 3;
}

static inline u64 shift(u64 set, int by) { return by > 0 ? set << by : set >> -by; }

static u64 checkers(u64 ours, u64 theirs, u64 kings, int forward, int depth);

/* Goes on jumping with the piece on `at`, which is in neither `ours` nor `kings`. */
static u64 jump(u64 ours, u64 theirs, u64 kings, u64 at, int king, int forward, int depth) {
    const int ways[4] = {4 * forward, 5 * forward, -4 * forward, -5 * forward};
    u64 empty = SQUARES & ~(ours | theirs), count = 0;
    int went_on = 0;
    for (int i = 0; i < (king ? 4 : 2); i++) {
        u64 over = shift(at, ways[i]) & theirs, to = shift(over, ways[i]) & empty;
        if (to) {
            went_on = 1;
            count += jump(ours, theirs ^ over, kings & ~over, to, king, forward, depth);
        }
    }
    if (went_on) return count;
    if (depth == 1) return 1;
    return checkers(theirs, ours | at, kings | (king ? at : at & CROWN_ROWS), -forward, depth - 1);
}

static u64 checkers(u64 ours, u64 theirs, u64 kings, int forward, int depth) {
    u64 empty = SQUARES & ~(ours | theirs), count = 0;
    u64 down = forward > 0 ? ours : ours & kings, up = forward > 0 ? ours & kings : ours;
    u64 jumpers = (down & (((empty >> 4 & theirs) >> 4) | ((empty >> 5 & theirs) >> 5))) |
                  (up & (((empty << 4 & theirs) << 4) | ((empty << 5 & theirs) << 5)));
    if (jumpers) {
        for (; jumpers; jumpers &= jumpers - 1) {
            u64 from = jumpers & -jumpers;
            count += jump(ours ^ from, theirs, kings & ~from, from, (kings & from) != 0, forward, depth);
        }
        return count;
    }
    const int ways[4] = {4, 5, -4, -5};
    const u64 steps[4] = {down << 4 & empty, down << 5 & empty, up >> 4 & empty, up >> 5 & empty};
    for (int i = 0; i < 4; i++) {
        if (depth == 1) {
            count += (u64)__builtin_popcountll(steps[i]);
            continue;
        }
        for (u64 left = steps[i]; left; left &= left - 1) {
            u64 to = left & -left, from = shift(to, -ways[i]);
            u64 crowned = kings & from ? kings ^ from ^ to : kings | (to & CROWN_ROWS);
            count += checkers(theirs, ours ^ from ^ to, crowned, -forward, depth - 1);
        }
    }
    return count;
}

/* Hinkey. Points are numbered rank by rank, from a1. */
#define POINTS 0xffffffu

static const int LINES[16][3] = {
    {0, 1, 2},  {3, 4, 5},   {6, 7, 8},   {9, 10, 11}, {12, 13, 14}, {15, 16, 17}, {18, 19, 20}, {21, 22, 23},
    {0, 9, 21}, {3, 10, 18}, {6, 11, 15}, {1, 4, 7},   {16, 19, 22}, {8, 12, 17},  {5, 13, 20},  {2, 14, 23},
};
static u32 line_masks[16], partners[24][2], neighbours[24];

static void prepare_hinkey(void) {
    for (int line = 0; line < 16; line++) {
        const int *p = LINES[line];
        line_masks[line] = 1u << p[0] | 1u << p[1] | 1u << p[2];
        for (int i = 0; i < 3; i++) partners[p[i]][line / 8] = line_masks[line] ^ 1u << p[i];
        neighbours[p[0]] |= 1u << p[1];
        neighbours[p[1]] |= 1u << p[0] | 1u << p[2];
        neighbours[p[2]] |= 1u << p[1];
    }
}

static u32 takeable(u32 coins) {
    u32 safe = 0;
    for (int line = 0; line < 16; line++)
        if ((coins & line_masks[line]) == line_masks[line]) safe |= line_masks[line];
    return coins & ~safe;
}

static u64 hinkey(u32 ours, u32 theirs, int our_hand, int their_hand, int depth);

/* Puts down a coin, already lifted from `ours` or the hand, on each point of `reach`. */
static u64 land(u32 ours, u32 theirs, int our_hand, int their_hand, u32 reach, int depth) {
    u64 count = 0;
    for (; reach; reach &= reach - 1) {
        int to = __builtin_ctz(reach);
        int closes = !(partners[to][0] & ~ours) || !(partners[to][1] & ~ours);
        u32 prey = closes ? takeable(theirs) : 0;
        if (depth == 1) {
            count += prey ? (u64)__builtin_popcount(prey) : 1;
            continue;
        }
        do {
            count += hinkey(theirs ^ (prey & -prey), ours | 1u << to, their_hand, our_hand, depth - 1);
            prey &= prey - 1;
        } while (prey);
    }
    return count;
}

static u64 hinkey(u32 ours, u32 theirs, int our_hand, int their_hand, int depth) {
    int coins = __builtin_popcount(ours) + our_hand;
    u32 empty = POINTS & ~(ours | theirs);
    if (coins < 3) return 0;
    if (our_hand) return land(ours, theirs, our_hand - 1, their_hand, empty, depth);
    u64 count = 0;
    for (u32 left = ours; left; left &= left - 1) {
        int from = __builtin_ctz(left);
        count += land(ours ^ 1u << from, theirs, 0, their_hand, coins == 3 ? empty : empty & neighbours[from], depth);
    }
    return count;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
    int is_checkers = argc == 6 && !strcmp(argv[1], "checkers");
    if (!is_checkers && !(argc == 7 && !strcmp(argv[1], "hinkey"))) {
        fputs("wrong arguments: see the top of perft.c\n", stderr);
        return 2;
    }
    u32 n[5] = {0};
    for (int i = 2; i < argc; i++) n[i - 2] = (u32)strtoul(argv[i], NULL, 10);
    prepare_hinkey();
    double start = now();
    u64 count = is_checkers ? checkers(padded(n[1]), padded(n[2]), padded(n[3]), 1, (int)n[0])
                            : hinkey(n[1], n[2], (int)n[3], (int)n[4], (int)n[0]);
    printf("%llu %f\n", (unsigned long long)count, now() - start);
    return 0;
}
