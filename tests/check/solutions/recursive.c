/* Recursion from the floor turns what rests into 'o'. The rest drops a row at a time. */
#include <stdio.h>

int H, W;
char g[102][102];

void dfs(int r, int c) {
    if (r < 0 || r >= H || c < 0 || c >= W) return;
    if (g[r][c] != 'x') return;
    g[r][c] = 'o';
    dfs(r - 1, c);
    dfs(r + 1, c);
    dfs(r, c - 1);
    dfs(r, c + 1);
}

void mark(void) {
    for (int s = 0; s < W; s++) dfs(H - 1, s);
}

void unmark(void) {
    for (int i = 0; i < H; i++)
        for (int j = 0; j < W; j++)
            if (g[i][j] == 'o') g[i][j] = 'x';
}

int can_fall(void) {
    int found = 0;
    for (int r = 0; r < H; r++) {
        for (int c = 0; c < W; c++) {
            if (g[r][c] != 'x') continue;
            if (r == H - 1 || g[r + 1][c] == 'o') return 0;
            found = 1;
        }
    }
    return found;
}

void down(void) {
    for (int y = H - 2; y >= 0; y--) {
        for (int x = 0; x < W; x++) {
            if (g[y][x] != 'x') continue;
            g[y + 1][x] = 'x';
            g[y][x] = '.';
        }
    }
}

void shoot(int row, int from, int step) {
    for (int c = from; c >= 0 && c < W; c += step) {
        if (g[row][c] == 'x') {
            g[row][c] = '.';
            break;
        }
    }
}

int main(void) {
    int sticks, height[100];
    scanf("%d %d", &H, &W);
    for (int i = 0; i < H; i++) scanf("%s", g[i]);
    scanf("%d", &sticks);
    for (int i = 0; i < sticks; i++) scanf("%d", &height[i]);
    for (int t = 0; t < sticks; t++) {
        if (t % 2 == 0) shoot(H - height[t], 0, 1);
        if (t % 2 == 1) shoot(H - height[t], W - 1, -1);
        mark();
        while (can_fall()) down();
        unmark();
    }
    for (int i = 0; i < H; i++) puts(g[i]);
    return 0;
}
