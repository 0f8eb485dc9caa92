"""A loose cluster is erased, tried at each distance in turn, and drawn again."""

from collections import deque

R, C = map(int, input().split())
cave = [list(input()) for _ in range(R)]
N = int(input())
heights = list(map(int, input().split()))


def loose_cluster(y, x):
    cells, queue = {(y, x)}, deque([(y, x)])
    while queue:
        y, x = queue.pop()
        if y == R - 1:
            return set()
        for ny, nx in (y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x):
            if 0 <= ny < R and 0 <= nx < C and cave[ny][nx] == "x" and (ny, nx) not in cells:
                cells.add((ny, nx))
                queue.append((ny, nx))
    return cells


def fall(cells):
    for y, x in cells:
        cave[y][x] = "."
    distance = 0
    for d in range(1, R):
        if any(y + d >= R or cave[y + d][x] == "x" for y, x in cells):
            break
        distance = d
    for y, x in cells:
        cave[y + distance][x] = "x"


for turn in range(N):
    row = R - heights[turn]
    for col in range(C) if turn % 2 == 0 else range(C - 1, -1, -1):
        if cave[row][col] == "x":
            cave[row][col] = "."
            for r, c in (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col):
                if 0 <= r < R and 0 <= c < C and cave[r][c] == "x":
                    cluster = loose_cluster(r, c)
                    if cluster:
                        fall(cluster)
                        break
            break
for line in cave:
    print("".join(line))
