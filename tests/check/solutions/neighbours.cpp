// A search from each neighbour of the hit finds its cluster, and the first loose one falls.
#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;

struct Cell {
    int r, c;
};
int R, C;
char cave[101][101];
bool visited[101][101];
vector<Cell> cluster;
int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};

bool is_mineral(int r, int c) {
    return r >= 0 && r < R && c >= 0 && c < C && cave[r][c] == 'x';
}

bool floats(int r, int c) {
    memset(visited, 0, sizeof visited);
    cluster.clear();
    cluster.push_back({r, c});
    visited[r][c] = true;
    for (size_t i = 0; i < cluster.size(); i++) {
        Cell now = cluster[i];
        if (now.r == R - 1) return false;
        for (int k = 0; k < 4; k++) {
            int nr = now.r + dr[k], nc = now.c + dc[k];
            if (!is_mineral(nr, nc) || visited[nr][nc]) continue;
            visited[nr][nc] = true;
            cluster.push_back({nr, nc});
        }
    }
    return true;
}

bool fits(int by) {
    for (Cell p : cluster)
        if (p.r + by >= R || cave[p.r + by][p.c] == 'x') return false;
    return true;
}

void drop() {
    for (Cell p : cluster) cave[p.r][p.c] = '.';
    int fall = 0;
    while (fits(fall + 1)) fall++;
    for (Cell p : cluster) cave[p.r + fall][p.c] = 'x';
}

void smash(int r, int c) {
    cave[r][c] = '.';
    for (int d = 0; d < 4; d++) {
        if (is_mineral(r + dr[d], c + dc[d]) && floats(r + dr[d], c + dc[d])) {
            drop();
            break;
        }
    }
}

int main() {
    int n, height;
    scanf("%d %d", &R, &C);
    for (int i = 0; i < R; i++) scanf("%s", cave[i]);
    scanf("%d", &n);
    for (int turn = 0; turn < n; turn++) {
        scanf("%d", &height);
        int row = R - height, col = -1;
        if (turn % 2 == 0) {
            for (int j = 0; j < C && col < 0; j++)
                if (cave[row][j] == 'x') col = j;
        } else {
            for (int j = C - 1; j >= 0 && col < 0; j--)
                if (cave[row][j] == 'x') col = j;
        }
        if (col >= 0) smash(row, col);
    }
    for (int i = 0; i < R; i++) puts(cave[i]);
}
