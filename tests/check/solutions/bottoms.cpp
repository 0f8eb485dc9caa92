// The drop is measured from the lowest loose cell of each column. That is right on 2933 only.
#include <cstdio>
#include <cstring>

int R, C;
char board[100][101];
bool check[100][100];
int bottom[100];
int stack_x[10000], stack_y[10000], cells;
const int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};

// Collects a cluster, and returns its lowest row.
int collect(int sx, int sy) {
    int lowest = sx;
    for (int j = 0; j < C; j++) bottom[j] = -1;
    stack_x[0] = sx, stack_y[0] = sy, cells = 1;
    check[sx][sy] = true;
    for (int at = 0; at < cells; at++) {
        int x = stack_x[at], y = stack_y[at];
        if (x > bottom[y]) bottom[y] = x;
        if (x > lowest) lowest = x;
        for (int k = 0; k < 4; k++) {
            int nx = x + dx[k], ny = y + dy[k];
            if (nx < 0 || nx >= R || ny < 0 || ny >= C) continue;
            if (board[nx][ny] == '.' || check[nx][ny]) continue;
            check[nx][ny] = true;
            stack_x[cells] = nx, stack_y[cells] = ny, cells++;
        }
    }
    return lowest;
}

void move_down(int lowest) {
    int dist = R - 1 - lowest;
    for (int y = 0; y < C; y++) {
        if (bottom[y] == -1) continue;
        for (int x = bottom[y] + 1; x < R; x++)
            if (board[x][y] == 'x' && x - bottom[y] - 1 < dist) dist = x - bottom[y] - 1;
    }
    for (int i = 0; i < cells; i++) board[stack_x[i]][stack_y[i]] = '.';
    for (int i = 0; i < cells; i++) board[stack_x[i] + dist][stack_y[i]] = 'x';
}

void simulate() {
    memset(check, false, sizeof check);
    for (int i = 0; i < R; i++) {
        for (int j = 0; j < C; j++) {
            if (board[i][j] == '.' || check[i][j]) continue;
            int lowest = collect(i, j);
            if (lowest == R - 1) continue;
            move_down(lowest);
            return;
        }
    }
}

int main() {
    int N;
    scanf("%d %d", &R, &C);
    for (int i = 0; i < R; i++) scanf("%s", board[i]);
    scanf("%d", &N);
    for (int t = 0; t < N; t++) {
        int h;
        scanf("%d", &h);
        for (int step = 0; step < C; step++) {
            int col = t % 2 == 0 ? step : C - 1 - step;
            if (board[R - h][col] == '.') continue;
            board[R - h][col] = '.';
            break;
        }
        simulate();
    }
    for (int i = 0; i < R; i++) puts(board[i]);
}
