// expect: clean
#include <stdio.h>

#define SIDE 1002
#define NEVER 1000000000

static const int down[] = {-1, 1, 0, 0}, across[] = {0, 0, -1, 1};
static char map[SIDE][SIDE];
static int fire[SIDE][SIDE], walk[SIDE][SIDE];
static int rows[1 << 20], columns[1 << 20], head, tail;
static int w, h;

static void push(int y, int x) { rows[tail] = y, columns[tail++] = x; }
static int is_open(int y, int x) { return y >= 0 && y < h && x >= 0 && x < w && map[y][x] != '#'; }
static int on_edge(int y, int x) { return y == 0 || x == 0 || y == h - 1 || x == w - 1; }

static void burn(void) {
    while (head < tail) {
        int y = rows[head], x = columns[head++];
        for (int d = 0; d < 4; d++) {
            int v = y + down[d], u = x + across[d];
            if (is_open(v, u) && fire[v][u] == NEVER) fire[v][u] = fire[y][x] + 1, push(v, u);
        }
    }
}

static int escape(int start_y, int start_x) {
    head = tail = 0;
    walk[start_y][start_x] = 0, push(start_y, start_x);
    while (head < tail) {
        int y = rows[head], x = columns[head++]; // the person's next cell
        int time = walk[y][x];
        if (on_edge(y, x)) return time + 1;
        for (int d = 0; d < 4; d++) {
            int v = y + down[d], u = x + across[d];
            if (!is_open(v, u) || walk[v][u] >= 0) continue;
            if (time + 1 < fire[v][u]) walk[v][u] = time + 1, push(v, u);
        }
    }
    return -1;
}

int main(void) {
    int cases = 0;
    scanf("%d", &cases);
    while (cases--) {
        int start_y = 0, start_x = 0;
        scanf("%d %d", &w, &h);
        head = tail = 0; // for the fire
        for (int y = 0; y < h; y++) {
            scanf("%s", map[y]);
            for (int x = 0; x < w; x++) {
                fire[y][x] = NEVER, walk[y][x] = -1;
                if (map[y][x] == '*') fire[y][x] = 0, push(y, x);
                if (map[y][x] == '@') start_y = y, start_x = x;
            }
        }
        burn();
        int answer = escape(start_y, start_x);
        if (answer < 0) puts("IMPOSSIBLE");
        else printf("%d\n", answer);
    }
    return 0;
}
