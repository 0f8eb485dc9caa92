/* Every cluster gets a number, and those that are off the floor fall. Row 1 is the floor. */
#include <stdio.h>
#include <string.h>

int n, m, count;
char a[103][103];
int label[103][103];
int grounded[10001];

void paint(int i, int j) {
    if (a[i][j] != 'x' || label[i][j]) return;
    label[i][j] = count;
    if (i == 1) grounded[count] = 1;
    paint(i + 1, j);
    paint(i - 1, j);
    paint(i, j + 1);
    paint(i, j - 1);
}

void number_clusters(void) {
    count = 0;
    memset(label, 0, sizeof label);
    memset(grounded, 0, sizeof grounded);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            if (a[i][j] != 'x' || label[i][j]) continue;
            count++;
            paint(i, j);
        }
    }
}

int room_under(int id) {
    int best = n;
    for (int col = 1; col <= m; col++) {
        int top = 0;
        for (int row = 1; row <= n; row++) {
            if (a[row][col] != 'x') continue;
            if (label[row][col] != id) top = row;
            if (label[row][col] == id && row - top - 1 < best) best = row - top - 1;
        }
    }
    return best;
}

void fall(int id) {
    int d = room_under(id);
    for (int y = 1; y <= n; y++) {
        for (int x = 1; x <= m; x++) {
            if (label[y][x] != id) continue;
            a[y][x] = '.';
            a[y - d][x] = 'x';
        }
    }
}

void settle(void) {
    for (int id = 1; id <= count; id++)
        if (!grounded[id]) fall(id);
}

int main(void) {
    int k, h;
    scanf("%d %d", &n, &m);
    for (int i = n; i >= 1; i--) scanf("%s", a[i] + 1);
    scanf("%d", &k);
    for (int t = 1; t <= k; t++) {
        scanf("%d", &h);
        char *p = t % 2 ? strchr(a[h] + 1, 'x') : strrchr(a[h] + 1, 'x');
        if (!p) continue;
        *p = '.';
        number_clusters();
        settle();
    }
    for (int i = n; i >= 1; i--) puts(a[i] + 1);
    return 0;
}
