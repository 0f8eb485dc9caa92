/* After each throw, a flood from the floor marks what rests, and all else falls. */
#include <stdio.h>
#include <string.h>

int R, C, N;
char map[105][105];
int seen[105][105];
int qy[10005], qx[10005];
int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};

int hit(int y, int left) {
    int x = left ? 0 : C - 1;
    while (x >= 0 && x < C && map[y][x] == '.') x += left ? 1 : -1;
    if (x < 0 || x >= C) return 0;
    map[y][x] = '.';
    return 1;
}

void bfs(int sy, int sx) {
    int head = 0, tail = 1;
    qy[0] = sy, qx[0] = sx;
    seen[sy][sx] = 1;
    while (head < tail) {
        int y = qy[head], x = qx[head];
        head++;
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || ny >= R || nx < 0 || nx >= C) continue;
            if (map[ny][nx] != 'x' || seen[ny][nx]) continue;
            seen[ny][nx] = 1;
            qy[tail] = ny, qx[tail] = nx;
            tail++;
        }
    }
}

void flood(void) {
    memset(seen, 0, sizeof seen);
    for (int j = 0; j < C; j++)
        if (map[R - 1][j] == 'x' && !seen[R - 1][j]) bfs(R - 1, j);
}

void gravity(void) {
    int drop = R;
    for (int y = 0; y < R; y++) {
        for (int x = 0; x < C; x++) {
            if (map[y][x] != 'x' || seen[y][x]) continue;
            int k = y + 1;
            while (k < R && !seen[k][x]) k++;
            if (k - y - 1 < drop) drop = k - y - 1;
        }
    }
    for (int i = R - 1; i >= 0; i--) {
        for (int j = 0; j < C; j++) {
            if (map[i][j] != 'x' || seen[i][j]) continue;
            map[i][j] = '.';
            map[i + drop][j] = 'x';
        }
    }
}

int main(void) {
    scanf("%d %d", &R, &C);
    for (int i = 0; i < R; i++) scanf("%s", map[i]);
    scanf("%d", &N);
    int left = 1;
    for (int t = 0; t < N; t++) {
        int h;
        scanf("%d", &h);
        hit(R - h, left);
        left = !left;
        flood();
        gravity();
    }
    for (int i = 0; i < R; i++) printf("%s\n", map[i]);
    return 0;
}
