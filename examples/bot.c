/* A Smart Snake bot: it heads for food, unless that leaves it too little room.
 *
 *     cc -O2 -o bot bot.c && smart-snake bench 10x10 --bot ./bot
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 258 * 258 }; /* A cell is y * width + x. */
static char line[32 * MOST], map[MOST];
static int width, height, wrap, you, snakes[4][MOST], lengths[4], foods[MOST], food_count;
static int free_at[MOST], steps[MOST], queue[MOST];

/* Where the value of one of the line's fields begins. */
static char *field(const char *name) { return strchr(strstr(line, name), ':') + 2; }

/* Reads a list such as [[2, 1], [1, 1]], and returns its end. */
static char *read_cells(char *at, int *cells, int *count) {
    for (*count = 0, at++; *(at += strcspn(at, "[]")) == '['; at++) {
        int x = (int)strtol(at + 1, &at, 10);
        cells[(*count)++] = (int)strtol(at + 1, &at, 10) * width + x;
    }
    return at + 1;
}

/* The floor beside a cell, or -1. The ways are up, down, left and right. */
static int beside(int cell, int way) {
    int x = cell % width + (way == 3) - (way == 2), y = cell / width + (way == 1) - (way == 0);
    if (wrap) x = (x + width) % width, y = (y + height) % height;
    return x < 0 || y < 0 || x >= width || y >= height || map[y * width + x] != ' ' ? -1 : y * width + x;
}

/* How good a step to this cell is: a way out comes first, then clear of heads, then near food. */
static int worth(int first) {
    int room = 0, way_out = 0, clear = 1, nearest = MOST;
    memset(steps, 0, sizeof *steps * width * height);
    steps[queue[room++] = first] = 1;
    for (int i = 0; i < room; i++)
        for (int way = 0, next; way < 4; way++)
            if ((next = beside(queue[i], way)) >= 0 && !steps[next] && free_at[next] <= steps[queue[i]])
                steps[queue[room++] = next] = steps[queue[i]] + 1;
    /* A snake that can reach its own trail can follow it for ever. */
    for (int i = 0; i < lengths[you]; i++) way_out |= steps[snakes[you][i]] > 0;
    for (int i = 0; i < food_count; i++)
        if (steps[foods[i]] && steps[foods[i]] < nearest) nearest = steps[foods[i]];
    for (int s = 0; s < 4; s++)
        for (int way = 0; way < 4 && s != you && lengths[s] >= lengths[you]; way++)
            clear &= beside(snakes[s][0], way) != first;
    return (4 * way_out + 2 * clear) * MOST + (way_out ? MOST - nearest : room);
}

static char choose(void) {
    int best = 0, most = -1;
    memset(free_at, 0, sizeof *free_at * width * height);
    for (int s = 0; s < 4; s++) /* The step on which each body cell is left: 1 for a tail. */
        for (int i = 0; i < lengths[s]; i++) free_at[snakes[s][i]] = lengths[s] - i;
    for (int way = 0; way < 4; way++) {
        int next = beside(snakes[you][0], way);
        if (next < 0 || free_at[next] > 1 || (lengths[you] > 1 && next == snakes[you][1])) continue;
        int value = 4 * worth(next) + rand() % 4; /* Chance settles ties, or it could circle. */
        if (value > most) most = value, best = way;
    }
    return "UDLR"[best];
}

int main(void) {
    while (fgets(line, sizeof line, stdin)) {
        if (!strncmp(field("\"type\""), "\"start\"", 7)) {
            for (char *at = field("\"rows\""); *(at += strcspn(at, "\"]")) == '"'; at += width + 2) {
                width = (int)strcspn(at + 1, "\"");
                memcpy(map + width * height++, at + 1, width);
            }
            wrap = *field("\"wrap\"") == 't', you = atoi(field("\"you\""));
        } else if (!strncmp(field("\"type\""), "\"step\"", 6)) {
            char *at = field("\"snakes\"") + 1;
            for (int s = 0; *(at += strcspn(at, "[]")) == '['; s++) at = read_cells(at, snakes[s], &lengths[s]);
            read_cells(field("\"foods\""), foods, &food_count);
            printf("%c\n", choose());
            fflush(stdout);
        }
    }
}
