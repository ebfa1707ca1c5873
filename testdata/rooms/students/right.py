import sys

rows, cols = map(int, input().split())
grid = [list(line.rstrip()) for line in sys.stdin]


def fill(row, col):
    grid[row][col] = "#"
    todo = [(row, col)]
    while todo:
        row, col = todo.pop()
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < rows and 0 <= c < cols and grid[r][c] == ".":
                grid[r][c] = "#"
                todo.append((r, c))


rooms = 0
for row in range(rows):
    for col in range(cols):
        if grid[row][col] == ".":
            rooms += 1
            fill(row, col)
print(rooms)
